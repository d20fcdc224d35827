import { at } from '../list';
import { RuleError } from '../rule-error';

/** Red, green, yellow, blue, orange and purple: clockwise, which is the turn order. */
export const COLOURS = ['r', 'g', 'y', 'b', 'o', 'p'] as const;
export type Colour = (typeof COLOURS)[number];

export const PIECES_PER_COLOUR = 10;

export const TABLE_SIZES = [2, 3, 4, 6] as const;

const SEATING: Partial<Record<number, readonly Colour[]>> = {
  2: ['r', 'b'],
  3: ['r', 'y', 'o'],
  4: ['r', 'g', 'b', 'o'],
  6: COLOURS,
};

/** The colours that a game for this many players starts with, in turn order. */
export function coloursFor(players: number): readonly Colour[] {
  const colours = SEATING[players];
  if (!colours) {
    throw new RuleError('bad-players', `A game has 2, 3, 4 or 6 players, not ${players}.`);
  }
  return colours;
}

export function isColour(value: unknown): value is Colour {
  return COLOURS.includes(value as Colour);
}

/** The owner of a colour's destination. */
export function opposite(colour: Colour): Colour {
  return at(clockwiseFrom(colour), COLOURS.length / 2);
}

/** All six colours in turn order, starting with this one. */
export function clockwiseFrom(colour: Colour): Colour[] {
  const first = COLOURS.indexOf(colour);
  return [...COLOURS.slice(first), ...COLOURS.slice(0, first)];
}
