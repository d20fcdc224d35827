// A plain six-ply alpha-beta on summed distance that considers no backward moves. It borrows the
// computer's board and tries long moves first, which changes its speed and none of its scores.
import { at, type Random } from '@sixfold/engine';
import {
  coloursInPlay,
  legalMoves,
  type MoveEnds,
  type Position,
  stepsToTip,
} from '@sixfold/engine/checkers';
import * as workshop from '@sixfold/players/checkers/workshop';

const { gainOf, hasFinished, makeMove, unmakeMove } = workshop;
type Sides = readonly [mover: workshop.Side, rival: workshop.Side];

const PLIES = 6;
const WIN = 1000;
const DISTANCES = workshop.tableOf(stepsToTip);
const generated = new Int32Array(workshop.MOST_MOVES);

function forwardMoves(board: workshop.SearchBoard, side: workshop.Side): Int32Array {
  const count = workshop.generateMoves(board, side, workshop.NOT_BACKWARD, generated, 0);
  return generated.subarray(0, count);
}

function scoreAfter(
  board: workshop.SearchBoard,
  [mover, rival]: Sides,
  move: workshop.PackedMove,
  { plies, alpha, beta }: { plies: number; alpha: number; beta: number },
): number {
  makeMove(board, mover, move);
  const score = -alphaBeta(board, [rival, mover], plies - 1, -beta, -alpha);
  unmakeMove(board, mover, move);
  return score;
}

function alphaBeta(
  board: workshop.SearchBoard,
  sides: Sides,
  plies: number,
  alpha: number,
  beta: number,
): number {
  const [mover, rival] = sides;
  if (hasFinished(board, rival)) return -WIN - plies;
  if (hasFinished(board, mover)) return WIN + plies;
  const lead = at(board.cost, rival) - at(board.cost, mover);
  if (plies === 0) return lead;

  const moves = Array.from(forwardMoves(board, mover));
  if (moves.length === 0) return lead;
  if (plies > 1)
    moves.sort((one, other) => gainOf(board, mover, other) - gainOf(board, mover, one));
  for (const move of moves) {
    alpha = Math.max(alpha, scoreAfter(board, sides, move, { plies, alpha, beta }));
    if (alpha >= beta) break;
  }
  return alpha;
}

/** Of moves that score alike it takes the longest, and of those any. */
export function baselineMove(position: Position, random: Random): MoveEnds {
  const colours = coloursInPlay(position).map(workshop.sideOf);
  const [first, second] = [at(colours, 0), at(colours, 1)];
  const sides: Sides = position.turn === 'r' ? [first, second] : [second, first];
  const board = workshop.searchBoard(position, DISTANCES);
  const moves = random
    .shuffled(Array.from(forwardMoves(board, sides[0])))
    .sort((one, other) => gainOf(board, sides[0], other) - gainOf(board, sides[0], one));

  let best: MoveEnds = at(legalMoves(position), 0);
  let alpha = -Infinity;
  for (const move of moves) {
    const score = scoreAfter(board, sides, move, { plies: PLIES, alpha, beta: Infinity });
    if (score <= alpha) continue;
    alpha = score;
    best = { from: workshop.startOf(move), to: workshop.endOf(move) };
  }
  return best;
}
