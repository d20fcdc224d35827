import { addDays } from '@sixfold/api';
import type { Game } from '@sixfold/engine/stacks';
import type { PastGame } from '../../runtime/storage/schema';
import type { StacksResult } from './stacks';

export type PastStacksGame = PastGame<Game, StacksResult>;

/** The best score of each Daily that was played, by its date. */
export function dailyScores(history: readonly PastStacksGame[]): Map<string, number> {
  const scores = new Map<string, number>();
  for (const { run, result, ranked } of history) {
    if (run.game.mode !== 'daily' || !ranked || result.stacks === 0) continue;
    scores.set(run.game.date, Math.max(result.points, scores.get(run.game.date) ?? 0));
  }
  return scores;
}

/** The Dailies played in a row. Today's is still open, so not having played it breaks nothing. */
export function dailyStreak(scores: ReadonlyMap<string, number>, today: string): number {
  const last = scores.has(today) ? today : addDays(today, -1);
  let days = 0;
  while (scores.has(addDays(last, -days))) days++;
  return days;
}
