import { addDays } from '@sixfold/api';
import type { StacksSummary } from '../../runtime/storage/ranking';
import { branchesOf, isOpen } from '../../runtime/storage/saved-game';

/** The best score of each Daily that was played, by its date. */
export function dailyScores(games: readonly StacksSummary[]): Map<string, number> {
  const scores = new Map<string, number>();
  for (const saved of games) {
    const { game, ranked } = saved;
    if (game.mode !== 'daily' || !ranked) continue;
    for (const { result } of branchesOf(saved).filter((branch) => !isOpen(branch))) {
      if (result.stacks > 0)
        scores.set(game.date, Math.max(result.points, scores.get(game.date) ?? 0));
    }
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
