import { at, range } from '@sixfold/engine';
import {
  deal,
  type Layout,
  LAYOUTS,
  rockyBoard,
  startGame,
  type State,
  WIN_RATES,
} from '@sixfold/engine/stacks';
import { playOn } from '@sixfold/players/stacks';
import { repeat } from '../shared/progress';
import { percentile } from '../shared/statistics';

/** Well past the highest target, and soon enough to stop games that would run on and on. */
const ENOUGH_POINTS = 7000;

function startLayout({ board: size, colours, rocks }: Layout, seed: string): State {
  const state = startGame({ mode: 'level', level: 1, seed });
  const board = rockyBoard(size, rocks, seed);
  const supply = { type: 'deal', colours } as const;
  const goal = { type: 'points', points: ENOUGH_POINTS } as const;
  const setup = { ...state.setup, board, supply, goal };
  return { ...state, setup, board, hand: deal(seed, 0, colours) };
}

function measure(layout: Layout, games: number): string {
  const points = range(games).map(
    (game) => playOn(startLayout(layout, `layout${game}`), { player: 'casual' }).state.points,
  );
  const reached = WIN_RATES.map((rate) =>
    Math.min(ENOUGH_POINTS, percentile(points, 1 - rate / 100)),
  );
  const { board, colours, rocks } = layout;
  return `  layout('${board}', ${colours}, ${rocks}, [${reached.join(', ')}]),`;
}

/** Prints the rows of the engine's table of layouts, from which the levels take their targets. */
export function reportLayouts(games: number): void {
  const rows = repeat('layouts', LAYOUTS.length, (index) => measure(at(LAYOUTS, index), games));
  console.log(rows.join('\n'));
}
