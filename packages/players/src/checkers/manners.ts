import { bestBy, sum } from '@sixfold/engine';
import {
  type Colour,
  destinationOf,
  type Hole,
  holesOf,
  type Move,
  opposite,
  pointOf,
  type Position,
  regionsAround,
} from '@sixfold/engine/checkers';
import { progressMeter } from './progress';
import { lookUp, ROWS_TO_GO } from './search/geometry';

/** A piece this many rows behind the average of its colour moves before any other. */
const STRAGGLING_ROWS = 8;
/** It takes this many pieces to wall a hole in. */
const SMALLEST_WALL = 4;

/** The moves that pass a test, or all of them if none does. */
export function preferring(moves: readonly Move[], test: (move: Move) => boolean): readonly Move[] {
  const passing = moves.filter(test);
  return passing.length > 0 ? passing : moves;
}

/** Whether pieces on these holes shut an empty hole of their starting point off from the rest. */
function isWall(position: Position, colour: Colour, holes: readonly Hole[]): boolean {
  if (holes.filter((hole) => pointOf(hole) === colour).length < SMALLEST_WALL) return false;
  const isEmpty = (hole: Hole): boolean => (position.pieces[hole] ?? colour) === colour;
  const start = destinationOf(opposite(colour));
  return regionsAround(holes).some((region) =>
    region.every((hole) => start.includes(hole) && isEmpty(hole)),
  );
}

function leavesNoWall(position: Position, colour: Colour): (move: Move) => boolean {
  const holes = holesOf(position, colour);
  return ({ from, to }) =>
    !isWall(
      position,
      colour,
      holes.map((hole) => (hole === from ? to : hole)),
    );
}

function bringsUpStraggler(position: Position, colour: Colour): (move: Move) => boolean {
  const rowsToGo = (hole: Hole): number => lookUp(ROWS_TO_GO, colour, hole);
  const rows = holesOf(position, colour).map(rowsToGo);
  const average = sum(rows) / rows.length;
  return ({ from }) => rowsToGo(from) - average >= STRAGGLING_ROWS;
}

/**
 * The moves that every level chooses among: those that make progress, keep no wall up and leave
 * no piece behind. A colour that can only wait does so with the move that loses least.
 */
export function soundMoves(
  position: Position,
  colour: Colour,
  moves: readonly Move[],
): readonly Move[] {
  const progressOf = progressMeter(position, colour);
  const open = preferring(moves, leavesNoWall(position, colour));
  const onward = open.filter((move) => progressOf(move) > 0);
  if (onward.length === 0) return [bestBy(open, [progressOf])];
  return preferring(onward, bringsUpStraggler(position, colour));
}
