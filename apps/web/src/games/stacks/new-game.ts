import { utcDate } from '@sixfold/api';
import type { Game, Mode } from '@sixfold/engine/stacks';
import { UNLOCKED_LEVEL } from '../shared/stacks';
import { records } from '../../runtime/storage/records';

/** Puzzles have a screen of their own. */
export type DealtMode = Exclude<Mode, 'puzzle'>;

const SEED_LENGTH = 20;
const SEED_RADIX = 36;

export function newSeed(): string {
  const numbers = crypto.getRandomValues(new Uint32Array(SEED_LENGTH));
  return Array.from(numbers, (number) => (number % SEED_RADIX).toString(SEED_RADIX)).join('');
}

/** The UTC date, which decides the Daily. */
export function today(now = Date.now()): string {
  return utcDate(now);
}

export function unlockedLevel(): number {
  return records.value[UNLOCKED_LEVEL] ?? 1;
}

/** The level that an address asks for, if the player has unlocked it. */
export function levelAskedFor(query: URLSearchParams): number | undefined {
  const level = Number(query.get('level'));
  return Number.isInteger(level) && level >= 1 && level <= unlockedLevel() ? level : undefined;
}

export function newGame(mode: DealtMode, level = unlockedLevel()): Game {
  if (mode === 'daily') return { mode, date: today() };
  return mode === 'level' ? { mode, level, seed: newSeed() } : { mode, seed: newSeed() };
}

/** Whether two games differ in more than their seed: another level, or another day. */
export function isAnotherChallenge(one: Game, other: Game): boolean {
  return JSON.stringify({ ...one, seed: '' }) !== JSON.stringify({ ...other, seed: '' });
}
