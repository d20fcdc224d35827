import { expect, it } from 'vitest';
import { dailyScores, dailyStreak } from './daily-streak';

const daily = (date, points, stacks = 9) => ({
  game: { mode: 'daily', date },
  main: { over: true, result: { points, stacks } },
  others: [],
  ranked: true,
});
const streakOn = (today, ...dates) =>
  dailyStreak(dailyScores(dates.map((date) => daily(date, 0))), today);

it('keeps the best attempt of a day, and no attempt that was never begun', () => {
  const history = [daily('2026-12-24', 300), daily('2026-12-24', 120), daily('2026-12-25', 0, 0)];
  expect([...dailyScores(history)]).toEqual([['2026-12-24', 300]]);
});

it('counts days in a row across the new year and a change of clocks', () => {
  expect(streakOn('2027-01-01', '2026-12-29', '2026-12-31', '2027-01-01')).toBe(2);
  expect(streakOn('2027-03-29', '2027-03-27', '2027-03-28', '2027-03-29')).toBe(3);
});

it('holds a streak until a whole day has been missed', () => {
  expect(streakOn('2026-12-25', '2026-12-23', '2026-12-24')).toBe(2);
  expect(streakOn('2026-12-26', '2026-12-23', '2026-12-24')).toBe(0);
});
