import { centredGrid, distance } from '../hex/grid';
import { at, bestBy, range } from '../list';
import { type Colour, COLOURS, isColour, opposite } from './colours';

/** A hole's number, from 0 to 120 in reading order. */
export type Hole = number;

const POINTS_BY_ROW = [
  'b',
  'bb',
  'bbb',
  'bbbb',
  'yyyy.....oooo',
  'yyy......ooo',
  'yy.......oo',
  'y........o',
  '.........',
  'g........p',
  'gg.......pp',
  'ggg......ppp',
  'gggg.....pppp',
  'rrrr',
  'rrr',
  'rr',
  'r',
];

export const BOARD = centredGrid(POINTS_BY_ROW.map((row) => row.length));
export const HOLES: readonly Hole[] = range(BOARD.places.length);

const CENTRE: Hole = (HOLES.length - 1) / 2;
const POINTS = POINTS_BY_ROW.join('');

/** The colour that starts in the point this hole belongs to; `null` in the middle. */
export function pointOf(hole: Hole): Colour | null {
  const letter = POINTS[hole];
  return isColour(letter) ? letter : null;
}

function byColour<Value>(valueOf: (colour: Colour) => Value): Record<Colour, Value> {
  const entries = COLOURS.map((colour) => [colour, valueOf(colour)]);
  return Object.fromEntries(entries) as Record<Colour, Value>;
}

const DESTINATIONS = byColour((colour) =>
  HOLES.filter((hole) => pointOf(hole) === opposite(colour)),
);

const TIPS = byColour((colour) =>
  bestBy(DESTINATIONS[colour], [(hole) => distance(BOARD, CENTRE, hole)]),
);

export function destinationOf(colour: Colour): readonly Hole[] {
  return DESTINATIONS[colour];
}

/** Steps from a hole to the far tip of a colour's destination: 16 from the tip of its own point. */
export function stepsToTip(colour: Colour, hole: Hole): number {
  return distance(BOARD, hole, TIPS[colour]);
}

/** `14.1` is row 14 from the top, first hole from the left. */
export function holeName(hole: Hole): string {
  const { row, index } = at(BOARD.places, hole);
  return `${row + 1}.${index + 1}`;
}
