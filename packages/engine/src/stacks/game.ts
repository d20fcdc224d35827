import { quote, RuleError } from '../rule-error';
import { isDate } from './calendar';

export const MODES = [
  'level',
  'endless',
  'counted',
  'survival',
  'chrono',
  'daily',
  'puzzle',
] as const;
export type Mode = (typeof MODES)[number];

/** The modes whose game is just a mode and a seed. */
export type SeededMode = Exclude<Mode, 'level' | 'daily' | 'puzzle'>;

/** Which game is played: with the version of the rules, all that decides its start and its hands. */
export type Game =
  | { readonly mode: 'level'; readonly level: number; readonly seed: string }
  | { readonly mode: 'daily'; readonly date: string }
  | { readonly mode: 'puzzle'; readonly puzzle: number }
  | { readonly mode: SeededMode; readonly seed: string };

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function malformed(message: string): RuleError {
  return new RuleError('malformed-game', message);
}

export function parseSeed(value: unknown): string {
  if (typeof value === 'string' && /^[a-z\d]{1,32}$/i.test(value)) return value;
  throw malformed('A seed is 1 to 32 letters and digits.');
}

function parseOrdinal(value: unknown, name: string): number {
  if (typeof value === 'number' && Number.isSafeInteger(value) && value >= 1) return value;
  throw malformed(`A ${name} is a whole number from 1.`);
}

export function parseDate(value: unknown): string {
  if (typeof value === 'string' && isDate(value)) return value;
  throw malformed('A date is a day of the calendar, written as 2026-12-25.');
}

function parseMode(value: unknown): Mode {
  const mode = MODES.find((known) => known === value);
  if (mode) return mode;
  const cause =
    typeof value === 'string' ? `There is no mode ${quote(value)}` : 'A game needs a mode';
  throw new RuleError('unknown-mode', `${cause}: the modes are ${MODES.join(', ')}.`);
}

/** Keeps only the mode's own fields, in a fixed order, so equal games have equal JSON. */
export function parseGame(value: unknown): Game {
  if (!isRecord(value)) throw malformed('A game is an object with a mode.');
  const mode = parseMode(value.mode);
  switch (mode) {
    case 'level':
      return { mode, level: parseOrdinal(value.level, 'level'), seed: parseSeed(value.seed) };
    case 'daily':
      return { mode, date: parseDate(value.date) };
    case 'puzzle':
      return { mode, puzzle: parseOrdinal(value.puzzle, 'puzzle') };
    default:
      return { mode, seed: parseSeed(value.seed) };
  }
}
