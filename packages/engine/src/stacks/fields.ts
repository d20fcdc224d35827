import { malformedGame } from '../rule-error';
import { isDate } from './calendar';

/** What a game may say of itself besides its mode. */
export interface Fields {
  readonly level: number;
  readonly seed: string;
  readonly date: string;
  readonly puzzle: number;
}

export function parseSeed(value: unknown): string {
  if (typeof value === 'string' && /^[a-z\d]{1,32}$/i.test(value)) return value;
  throw malformedGame('A seed is 1 to 32 letters and digits.');
}

function parseOrdinal(value: unknown, name: string): number {
  if (typeof value === 'number' && Number.isSafeInteger(value) && value >= 1) return value;
  throw malformedGame(`A ${name} is a whole number from 1.`);
}

export function parseDate(value: unknown): string {
  if (typeof value === 'string' && isDate(value)) return value;
  throw malformedGame('A date is a day of the calendar, written as 2026-12-25.');
}

export const FIELD_PARSERS: { [Name in keyof Fields]: (value: unknown) => Fields[Name] } = {
  level: (value) => parseOrdinal(value, 'level'),
  seed: parseSeed,
  date: parseDate,
  puzzle: (value) => parseOrdinal(value, 'puzzle'),
};
