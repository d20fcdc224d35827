import { formatBoard } from './board-notation';
import type { Hand } from './deal';
import { starsOf } from './ending';
import type { State, Status } from './state';

/** Where a game stands, as the engine protocol reports it. */
export interface Summary {
  readonly status: Status;
  readonly board: string;
  readonly hand: Hand;
  readonly points: number;
  /** The best combo. */
  readonly combo: number;
  /** The stacks placed. */
  readonly stacks: number;
  /** Whether a tool was used. */
  readonly tools: boolean;
  readonly hammers: number;
  readonly rerolls: number;
  readonly fever: number;
  readonly stars: number;
  readonly target?: number;
  readonly msAllowed?: number;
}

export function summaryOf(state: State): Summary {
  const { status, hand, points, hammers, rerolls, fever, msAllowed } = state;
  const { goal } = state.setup;
  return {
    status,
    board: formatBoard(state.board),
    hand,
    points,
    combo: state.bestCombo,
    stacks: state.placed,
    tools: state.usedTools,
    hammers,
    rerolls,
    fever,
    stars: starsOf(state),
    ...(goal?.type === 'points' && { target: goal.points }),
    ...(msAllowed !== undefined && { msAllowed }),
  };
}
