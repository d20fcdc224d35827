// Lengths are in pitches, the distance between neighbouring holes, from the middle of the board.
import { at, bestBy } from '@sixfold/engine';
import { BOARD, type Colour, type Hole } from '@sixfold/engine/checkers';
import { MIDDLE_ROW, placeOnScreen } from './turning';

export interface Spot {
  readonly x: number;
  readonly y: number;
}

const ROW_HEIGHT = Math.sqrt(3) / 2;

/** Less than a pitch, so that a tap in the middle of the wrong hole is not taken for a miss. */
const REACH = 0.9;

/** @param bottom the colour whose point is at the bottom of the screen */
export function spotOf(hole: Hole, bottom: Colour): Spot {
  const { row, x } = at(BOARD.places, placeOnScreen(hole, bottom));
  return { x: x / 2, y: (row - MIDDLE_ROW) * ROW_HEIGHT };
}

export function gapBetween(first: Spot, second: Spot): number {
  return Math.hypot(first.x - second.x, first.y - second.y);
}

/** The hole that a finger was after, if it came down near enough to one of these. */
export function holeNear(spot: Spot, holes: readonly Hole[], bottom: Colour): Hole | undefined {
  const gapTo = (hole: Hole): number => gapBetween(spot, spotOf(hole, bottom));
  const near = holes.filter((hole) => gapTo(hole) <= REACH);
  return near.length > 0 ? bestBy(near, [(hole) => -gapTo(hole)]) : undefined;
}

/** For an SVG `points` attribute. */
export function pointsOf(holes: readonly Hole[], bottom: Colour): string {
  return holes
    .map((hole) => spotOf(hole, bottom))
    .map(({ x, y }) => `${x},${y}`)
    .join(' ');
}

/** The style that puts an element of class `on-board` there. */
export function placedAt({ x, y }: Spot): Record<string, number> {
  return { '--x': x, '--y': y };
}
