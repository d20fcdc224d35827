import { addDays, periodStart } from '@sixfold/api';
import { range, sum } from '@sixfold/engine';
import type { CheckersGame, Level } from '@sixfold/engine/checkers';
import type { CheckersResult } from '../../games/shared/checkers';
import type { PastStacksGame } from '../../games/shared/daily-streak';
import type { Records } from '../../runtime/storage/run';
import type { PastGame } from '../../runtime/storage/schema';

export type PastCheckersGame = PastGame<CheckersGame, CheckersResult>;

/** The modes that are played for a score. */
export const SCORED_MODES = ['endless', 'counted', 'survival', 'chrono', 'daily'] as const;
export type ScoredMode = (typeof SCORED_MODES)[number];

export function isStacks(past: PastGame): past is PastStacksGame {
  return past.kind === 'stacks';
}

export function isCheckers(past: PastGame): past is PastCheckersGame {
  return past.kind === 'checkers';
}

/** How many levels or puzzles have been won, and with how many stars in all. */
export function starsIn(
  records: Records,
  mode: 'level' | 'puzzle',
): { won: number; stars: number } {
  const each = Object.entries(records).filter(([name]) => name.startsWith(`stars/${mode}/`));
  return { won: each.length, stars: sum(each.map(([, stars]) => stars)) };
}

/** The points of a mode's finished games, oldest first. `history` is latest first. */
export function scoresOverTime(history: readonly PastStacksGame[], mode: ScoredMode): number[] {
  return history
    .filter(({ run, ranked, over }) => run.game.mode === mode && ranked && over)
    .map(({ result }) => result.points)
    .reverse();
}

export function bestSoFar(scores: readonly number[]): number[] {
  let best = 0;
  return scores.map((score) => (best = Math.max(best, score)));
}

export interface Tally {
  readonly played: number;
  readonly won: number;
  /** In a win, if there has been one. */
  readonly fewestMoves: number | undefined;
}

/** Only a decided game with one person in it says anything about that person. */
export function tallyAgainst(history: readonly PastCheckersGame[], level: Level): Tally {
  const games = history.filter(
    ({ over, result }) => over && result.people === 1 && result.level === level,
  );
  const winningMoves = games
    .filter(({ result }) => result.place === 1)
    .map(({ result }) => result.moves);
  return {
    played: games.length,
    won: winningMoves.length,
    fewestMoves: winningMoves.sort((a, b) => a - b)[0],
  };
}

/** The weeks, Monday to Sunday, that the month starting on `first` touches. */
export function weeksOf(first: string): string[][] {
  const monday = periodStart('week', first);
  return range(6)
    .map((week) => range(7).map((day) => addDays(monday, 7 * week + day)))
    .filter((days) => days.some((date) => periodStart('month', date) === first));
}
