import type { Move, Position } from '@sixfold/engine/checkers';
import { bestMove, type Thinking } from '@sixfold/players/checkers';

/** A clock cannot be sent in a message, so the worker brings its own. */
export function checkersMove(position: Position, thinking: Omit<Thinking, 'now'>): Move {
  return bestMove(position, { ...thinking, now: () => performance.now() });
}
