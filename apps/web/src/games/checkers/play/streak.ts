import { type CheckersResult, type Level, LEVELS } from '@sixfold/engine/checkers';

const STREAK = 3;

/**
 * The level to try after three wins running at one level, or three games in the lower half.
 * @param results of finished games, the latest first
 */
export function suggestedLevel(results: readonly CheckersResult[]): Level | undefined {
  const streak = results.filter(({ people }) => people === 1).slice(0, STREAK);
  const level = streak[0]?.level;
  if (!level || streak.filter((result) => result.level === level).length < STREAK) return undefined;

  const rung = LEVELS.indexOf(level);
  if (streak.every(({ place }) => place === 1)) return LEVELS[rung + 1];
  const struggled = streak.every(({ place, players }) => Number(place) > (players + 1) / 2);
  return struggled ? LEVELS[rung - 1] : undefined;
}
