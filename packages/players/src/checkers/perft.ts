import { RuleError, sum } from '@sixfold/engine';
import { legalMoves, playMove, type Position } from '@sixfold/engine/checkers';

/** The number of move sequences of exactly this length. */
export function perft(position: Position, depth: number): number {
  if (depth > 4) throw new RuleError('too-deep', 'The depth is at most 4.');
  if (depth === 0) return 1;
  const moves = legalMoves(position);
  if (depth === 1) return moves.length;
  return sum(moves.map((move) => perft(playMove(position, move).position, depth - 1)));
}
