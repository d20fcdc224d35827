import { expect, it } from 'vitest';
import { progressOf, type RunResult } from './progress';

const nothing = { points: 0, combo: 0, stars: 0, tools: false };
const results: RunResult[] = [
  { ...nothing, game: { mode: 'level', level: 2 }, stars: 3 },
  { ...nothing, game: { mode: 'level', level: 2 }, stars: 1 },
  { ...nothing, game: { mode: 'level', level: 3 } },
  { ...nothing, game: { mode: 'puzzle', puzzle: 7 }, stars: 2 },
  { ...nothing, game: { mode: 'endless' }, points: 900, combo: 3 },
  { ...nothing, game: { mode: 'endless' }, points: 400, combo: 6 },
  { ...nothing, game: { mode: 'endless' }, points: 2000, combo: 2, tools: true },
];

it('starts at level 1', () => {
  expect(progressOf([]).unlockedLevel).toBe(1);
});

it('keeps the best of everything', () => {
  expect(progressOf(results)).toEqual({
    unlockedLevel: 3,
    stars: { levels: { 2: 3 }, puzzles: { 7: 2 } },
    records: { endless: { without: { points: 900, combo: 6 }, with: { points: 2000, combo: 2 } } },
  });
});

it('is the same in any order, and with repeats', () => {
  expect(progressOf([...results.toReversed(), ...results])).toEqual(progressOf(results));
});
