import { sum } from '@sixfold/engine';
import {
  type Colour,
  destinationOf,
  type Hole,
  holesOf,
  type Move,
  type Position,
} from '@sixfold/engine/checkers';
import { cheapestAssignment } from './assignment';
import {
  DIRECTION_COUNT,
  HOLE_BITS,
  JUMP,
  lookUp,
  OFF_BOARD,
  OFF_CENTRE,
  ON_THE_WAY,
  ROWS_TO_GO,
  sideOf,
  STEP,
  ZONE,
} from './search/geometry';

const NO_WAY = 255;
/** More than any hole is off centre, so that a row forward outweighs every shift to the side. */
const ROW_OVER_SIDE = 16;

export function holesAfter(holes: readonly Hole[], { from, to }: Move): Hole[] {
  return holes.map((hole) => (hole === from ? to : hole));
}

/** The steps from every hole to a target, around or over the pieces of other colours. */
function stepsTo(target: Hole, colour: Colour, isOpen: (hole: Hole) => boolean): Uint8Array {
  const row = sideOf(colour) << HOLE_BITS;
  const steps = new Uint8Array(OFF_BOARD).fill(NO_WAY);
  steps[target] = 0;
  const pending = [target];
  for (const to of pending) {
    // A piece in a foreign point may leave it, but no way leads through there.
    if (ZONE[row | to]! < ON_THE_WAY) continue;
    for (let way = to * DIRECTION_COUNT; way < (to + 1) * DIRECTION_COUNT; way++) {
      const isStep = isOpen(STEP[way]!);
      const from = isStep ? STEP[way]! : JUMP[way]!;
      const length = steps[to]! + (isStep ? 1 : 2);
      if (!isOpen(from) || ZONE[row | from]! > ZONE[row | to]! || length >= steps[from]!) continue;
      steps[from] = length;
      pending.push(from);
    }
  }
  return steps;
}

/**
 * Rates each move by how much nearer the finish it leaves the colour: above 0 is progress.
 *
 * What counts is the steps needed to fill the destination, each hole by the piece best placed for
 * it; among equals, being further forward, and then nearer the centre line. That depends on the
 * position alone, so a colour that only makes progress cannot go round in circles. And while
 * there is a way to finish, some move is progress.
 */
export function progressMeter(position: Position, colour: Colour): (move: Move) => number {
  const isOpen = (hole: Hole): boolean =>
    hole !== OFF_BOARD && (position.pieces[hole] ?? colour) === colour;
  const ways = destinationOf(colour)
    .filter(isOpen)
    .map((target) => stepsTo(target, colour, isOpen));

  function remoteness(holes: readonly Hole[]): number {
    const steps = cheapestAssignment(ways.map((way) => holes.map((hole) => way[hole]!)));
    const lag = holes.map(
      (hole) => ROW_OVER_SIDE * lookUp(ROWS_TO_GO, colour, hole) + lookUp(OFF_CENTRE, colour, hole),
    );
    return steps * ROW_OVER_SIDE ** 3 + sum(lag);
  }

  const holes = holesOf(position, colour);
  const before = remoteness(holes);
  return (move) => before - remoteness(holesAfter(holes, move));
}
