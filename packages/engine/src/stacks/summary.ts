import { formatBoard } from './board-notation';
import type { Hand } from './deal';
import { type Result, resultOf } from './result';
import type { State } from './state';

/** Where a game stands, as the engine protocol reports it. */
export interface Summary extends Result {
  readonly board: string;
  readonly hand: Hand;
  readonly hammers: number;
  readonly rerolls: number;
  readonly fever: number;
  readonly target?: number;
  readonly msAllowed?: number;
}

export function summaryOf(state: State): Summary {
  const { hand, hammers, rerolls, fever, msAllowed } = state;
  const { goal } = state.setup;
  return {
    ...resultOf(state),
    board: formatBoard(state.board),
    hand,
    hammers,
    rerolls,
    fever,
    ...(goal?.type === 'points' && { target: goal.points }),
    ...(msAllowed !== undefined && { msAllowed }),
  };
}
