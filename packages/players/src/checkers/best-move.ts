import { bestBy, RuleError, seededRandom } from '@sixfold/engine';
import {
  formatPosition,
  legalMoves,
  type Level,
  type Move,
  type Position,
  stepsToTip,
} from '@sixfold/engine/checkers';

export interface Thinking {
  readonly level: Level;
  /** The most time to take. */
  readonly ms: number;
  readonly seed: string | number;
  /** A clock in milliseconds. */
  readonly now: () => number;
}

export function bestMove(position: Position, { seed }: Thinking): Move {
  const { turn } = position;
  const moves = legalMoves(position);
  if (!turn || moves.length === 0) throw new RuleError('no-move', 'There is no move to make.');
  return bestBy(seededRandom(seed, formatPosition(position)).shuffled(moves), [
    ({ from, to }) => stepsToTip(turn, from) ** 2 - stepsToTip(turn, to) ** 2,
  ]);
}
