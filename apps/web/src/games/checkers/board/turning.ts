// The star looks the same from each of its points, so turning it only swaps holes among its places.
import { at } from '@sixfold/engine';
import {
  BOARD,
  clockwiseFrom,
  type Colour,
  COLOURS,
  type Hole,
  HOLES,
} from '@sixfold/engine/checkers';

export const MIDDLE_ROW = 8;

/** Where a hole comes to lie after a sixth of a turn anticlockwise. */
function turnedOnce(hole: Hole): Hole {
  const { row, x } = at(BOARD.places, hole);
  const down = row - MIDDLE_ROW;
  const holes = at(BOARD.rows, MIDDLE_ROW + (down - x) / 2);
  const turnedX = (x + 3 * down) / 2;
  return at(holes, (turnedX + holes.length - 1) / 2);
}

/** The hole of an unturned board in whose place this one is seen, with `bottom`'s point nearest. */
export function placeOnScreen(hole: Hole, bottom: Colour): Hole {
  let place = hole;
  for (let sixths = COLOURS.indexOf(bottom); sixths > 0; sixths--) place = turnedOnce(place);
  return place;
}

/** The colour of an unturned board in whose point this one is seen to start. */
export function pointOnScreen(colour: Colour, bottom: Colour): Colour {
  return at(COLOURS, clockwiseFrom(bottom).indexOf(colour));
}

/** In reading order, as they are seen. */
export function inScreenOrder(holes: readonly Hole[], bottom: Colour): Hole[] {
  return holes.toSorted((one, other) => placeOnScreen(one, bottom) - placeOnScreen(other, bottom));
}

export function holeSeenAt(place: Hole, bottom: Colour): Hole {
  return HOLES.findIndex((hole) => placeOnScreen(hole, bottom) === place);
}
