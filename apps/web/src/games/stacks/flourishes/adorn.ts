import type { ReadonlySignal } from '@preact/signals';
import { at } from '@sixfold/engine';
import { CELL_WIDTH, type Layout, type Point } from '../board/geometry';
import { type Burst, tierOf } from '../board/scene';
import { clearSky, launch, preparePainter } from './sky/sky';

function shake(board: HTMLElement, pixels: number): void {
  const jolts = [1, -0.7, 0.4, 0].map((share) => `translateY(${share * pixels}px)`);
  board.animate({ transform: ['none', ...jolts] }, 300);
}

/** Where the points are shown, or else just above the board. */
function scoreOf(board: HTMLElement): Point {
  const score = board.closest('.screen')?.querySelector('[data-score]');
  const { x, y, width, height } = (score ?? board).getBoundingClientRect();
  return { x: x + width / 2, y: score ? y + height / 2 : y };
}

/** Answers each burst of a board with particles. Returns the way to stop. */
export function adorn(
  board: HTMLElement,
  layout: Layout,
  bursts: ReadonlySignal<readonly Burst[]>,
): () => void {
  const answered = new WeakSet(bursts.peek());
  preparePainter();

  function answer(burst: Burst): void {
    answered.add(burst);
    const frame = board.getBoundingClientRect();
    const scale = frame.width / layout.width;
    const { x, y } = at(layout.centres, burst.cell);
    const spot = { x: frame.x + x * scale, y: frame.y + y * scale, cell: CELL_WIDTH * scale };
    launch({ burst, spot, score: scoreOf(board) });
    const tier = burst.kind === 'milestone' ? tierOf(burst.combo) : 0;
    if (tier > 1) shake(board, 2 * tier);
  }

  const stop = bursts.subscribe((all) =>
    all.filter((burst) => !answered.has(burst)).forEach(answer),
  );
  return () => {
    stop();
    clearSky();
  };
}
