// What the seats of a checkers game are called, for its own screens and for lists of games.
import type { Colour } from '@sixfold/engine/checkers';
import type { ColourName } from '../../platform/ui/colours';
import { common } from '../../platform/ui/text';
import type { Notes } from '../../runtime/storage/saved-game';

export const PAINT: Record<Colour, ColourName> = {
  r: 'red',
  g: 'green',
  y: 'yellow',
  b: 'blue',
  o: 'orange',
  p: 'purple',
};

export function colourInWords(colour: Colour): string {
  return common.value.colours[PAINT[colour]];
}

/** The names that people gave their seats. They are no part of the run, so no link carries them. */
export type SeatNames = Readonly<Partial<Record<Colour, string>>>;

export const LONGEST_NAME = 16;

/** Control characters, and the marks that would turn the text around a name backwards. */
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}]/gu;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;

/** A name as it is kept and shown, or `undefined` if nothing is left of it. */
export function tidyName(typed: unknown): string | undefined {
  if (typeof typed !== 'string') return undefined;
  const words = typed.normalize().replace(UNPRINTABLE, ' ').replace(/\s+/g, ' ').trim();
  const name = Array.from(words).slice(0, LONGEST_NAME).join('').trim();
  return VISIBLE.test(name) ? name : undefined;
}

/** Notes may have come in a file, so they are not taken on trust. */
export function namesIn(notes: Notes): SeatNames {
  const noted = Object.entries(notes.names ?? {}).filter(([key]) => Object.hasOwn(PAINT, key));
  return Object.fromEntries(noted.map(([colour, name]) => [colour, tidyName(name)]));
}
