import type { Signal } from '@preact/signals';
import { type Cell, isStack } from '@sixfold/engine/stacks';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { vibrate } from '../../../platform/feedback/vibration';
import { BoardView } from '../board/BoardView';
import { Cells } from './Cells';
import type { Grip } from './grip';
import type { Play } from './play';

const LONG_PRESS_MS = 350;

/** The cell that an event is about: that of a button, or of the stack that stands in front of it. */
export function cellOf({ target }: Event): Cell | undefined {
  const element = target instanceof Element && target.closest('[data-cell], [data-piece]');
  if (!(element instanceof HTMLElement)) return undefined;
  return Number(element.dataset.cell ?? element.dataset.piece);
}

interface PlayBoardProps {
  play: Play;
  grip: Grip;
  cursor: Signal<Cell>;
  marked: readonly Cell[] | undefined;
  /** During a drag the carried stack aims, and no other finger does anything. */
  carrying: boolean;
}

export function PlayBoard({ play, grip, cursor, marked, carrying }: PlayBoardProps): VNode {
  const state = play.session.state.value;
  const inspected = grip.inspected.value;
  const press = useRef<{ timer?: ReturnType<typeof setTimeout>; long?: boolean }>({});
  useEffect(() => () => clearTimeout(press.current.timer), []);

  function startPress(event: PointerEvent): void {
    endPress();
    const cell = cellOf(event);
    press.current = {};
    aimAt(cell);
    if (cell === undefined || carrying || !isStack(state.board.cells[cell] ?? '')) return;
    press.current.timer = setTimeout(() => {
      press.current.long = true;
      grip.inspected.value = cell;
      vibrate(8);
    }, LONG_PRESS_MS);
  }

  function endPress(): void {
    clearTimeout(press.current.timer);
    if (press.current.long) grip.inspected.value = undefined;
  }

  function click(event: MouseEvent): void {
    const cell = cellOf(event);
    const endsLongPress = press.current.long && event.detail > 0;
    press.current = {};
    if (cell !== undefined && !endsLongPress && !carrying) grip.choose(cell);
  }

  function aimAt(cell: Cell | undefined): void {
    if (!carrying) grip.aim.value = cell;
  }

  return (
    <div
      class="play-board"
      onClick={click}
      onPointerDown={startPress}
      onPointerUp={endPress}
      onPointerCancel={endPress}
      onPointerMove={(event) => aimAt(cellOf(event))}
      onPointerLeave={() => {
        endPress();
        aimAt(undefined);
      }}
    >
      <BoardView
        playback={play.playback}
        preview={grip.preview.value}
        marked={marked}
        seeThrough={inspected}
      >
        <Cells state={state} grip={grip} cursor={cursor} />
      </BoardView>
    </div>
  );
}
