import { PIECES_PER_COLOUR } from '@sixfold/engine/checkers';
import {
  endOf,
  gainOf,
  holesToFill,
  MOVE_BITS,
  type PackedMove,
  type SearchBoard,
  startOf,
} from './board';
import { type Budget, isSpent, spendOne } from './budget';
import type { Candidate } from './candidate';
import { DESTINATION, HOLE_BITS, type Side, ZONE } from './geometry';
import {
  extendLine,
  keyAfter,
  type Layer,
  newLayer,
  resetLayer,
  showLine,
  WIDEST_BEAM,
} from './layer';
import { generateMoves, MOST_MOVES, NOT_BACKWARD } from './moves';

/** How far a side looks along its own moves, taking all other pieces to stand still. */
export interface Outlook {
  readonly moves: number;
  /** What each move counts for against the one before. Below 1, a ladder is used while it stands. */
  readonly trust: number;
}

interface Plan {
  readonly firstMove: PackedMove;
  /** The moves it takes to finish, or `Infinity` if the line does not get there. */
  readonly length: number;
}

interface Beam {
  readonly board: SearchBoard;
  readonly side: Side;
  readonly candidates: readonly Candidate[];
  readonly outlook: Outlook;
  readonly budget: Budget;
}

const MOVE_MASK = (1 << MOVE_BITS) - 1;
const NONE = -1;
const moves = new Int32Array(MOST_MOVES);
const layers = [newLayer(), newLayer()];

// A bucket sort of every line's every next move: one linked list for each score, the best first.
const BUCKETS = 2048;
const BUCKET_OF_NO_GAIN = 1024;
const firstInBucket = new Int32Array(BUCKETS);
const nextInBucket = new Int32Array(WIDEST_BEAM * 48);
const extensions = new Int32Array(nextInBucket.length);

const seenKeys = new Int32Array(WIDEST_BEAM * 8);

/** The move among the first `count` that brings one more piece home, if any. */
function moveIntoDestination(side: Side, count: number): PackedMove | undefined {
  const row = side << HOLE_BITS;
  return moves
    .subarray(0, count)
    .find(
      (move) =>
        ZONE[row | endOf(move)] === DESTINATION && ZONE[row | startOf(move)] !== DESTINATION,
    );
}

function countHome({ holeOf }: SearchBoard, side: Side): number {
  let home = 0;
  for (let piece = side * PIECES_PER_COLOUR; piece < (side + 1) * PIECES_PER_COLOUR; piece++) {
    if (ZONE[(side << HOLE_BITS) | holeOf[piece]!] === DESTINATION) home++;
  }
  return home;
}

/** Sorts each line's next moves into the buckets. Gives a line's first move as soon as it finishes. */
function sortExtensions(beam: Beam, layer: Layer, depth: number): PackedMove | undefined {
  const { board, side, candidates, budget } = beam;
  const weight = beam.outlook.trust ** depth;
  const homeAtFinish = board.home[side]! + holesToFill(board, side);
  firstInBucket.fill(NONE);
  let sorted = 0;

  for (let line = 0; line < layer.size && !isSpent(budget); line++) {
    spendOne(budget);
    showLine(board, side, layer, line);
    const count =
      depth === 0 ? candidates.length : generateMoves(board, side, NOT_BACKWARD, moves, 0);
    if (depth === 0) moves.set(candidates.map(({ move }) => move));

    const last = countHome(board, side) === homeAtFinish - 1 && moveIntoDestination(side, count);
    if (last) return layer.firstMoves[line]! || last;

    const behind = layer.scores[0]! - layer.scores[line]!;
    for (let index = 0; index < count && sorted < extensions.length; index++) {
      const move = moves[index]!;
      const whim = depth === 0 ? candidates[index]!.whim : 0;
      const gain = Math.round(weight * gainOf(board, side, move)) + whim;
      const bucket = Math.min(BUCKETS - 1, Math.max(0, BUCKET_OF_NO_GAIN + behind - gain));
      extensions[sorted] = (line << MOVE_BITS) | move;
      nextInBucket[sorted] = firstInBucket[bucket]!;
      firstInBucket[bucket] = sorted++;
    }
  }
  return undefined;
}

/** Fills `next` from the buckets. Lines that only differ in the order of their moves count once. */
function keepBest(side: Side, layer: Layer, next: Layer, width: number): void {
  const slots = 8 * width;
  seenKeys.fill(NONE, 0, slots);
  next.size = 0;
  for (let bucket = 0; bucket < BUCKETS; bucket++) {
    for (let entry = firstInBucket[bucket]!; entry !== NONE; entry = nextInBucket[entry]!) {
      const line = extensions[entry]! >> MOVE_BITS;
      const move = extensions[entry]! & MOVE_MASK;
      const key = keyAfter(layer, line, side, move);
      let slot = key % slots;
      while (seenKeys[slot] !== NONE && seenKeys[slot] !== key) slot = (slot + 1) % slots;
      if (seenKeys[slot] === key) continue;
      seenKeys[slot] = key;
      extendLine(layer, line, move, next, key, -bucket);
      if (next.size === width) return;
    }
  }
}

/** One pass that keeps the `width` best lines of each length. Gives nothing if time runs out. */
function plan(beam: Beam, start: Layer, width: number, mostMoves: number): Plan | undefined {
  let layer = start;
  for (let depth = 0; depth < mostMoves; depth++) {
    const finishing = sortExtensions(beam, layer, depth);
    if (finishing) return { firstMove: finishing, length: depth + 1 };
    if (isSpent(beam.budget)) return undefined;
    const next = layers[depth % 2]!;
    keepBest(beam.side, layer, next, width);
    if (next.size === 0) break;
    layer = next;
  }
  return { firstMove: layer.firstMoves[0]!, length: Infinity };
}

const FIRST_WIDTH = 8;
const WIDENING = 8;
const startLayer = newLayer();

/**
 * The first move of the shortest way to finish that ever wider beams find, or else of the line
 * that gains most. Candidates come best guess first. The board is of no use afterwards.
 */
export function bestAlone(beam: Beam, widest: number): PackedMove {
  const { board, side, candidates, outlook, budget } = beam;
  resetLayer(startLayer, board, side);
  let best: Plan = { firstMove: candidates[0]!.move, length: Infinity };

  for (let width = Math.min(FIRST_WIDTH, widest); ;) {
    const mostMoves = Math.min(outlook.moves, best.length);
    const found = plan(beam, startLayer, width, mostMoves);
    if (found && found.length <= best.length) best = found;

    const affordable = Math.floor(budget.positionsLeft / Math.min(outlook.moves, best.length));
    const wider = Math.min(width * WIDENING, affordable, widest);
    if (wider <= width) return best.firstMove;
    width = wider;
  }
}
