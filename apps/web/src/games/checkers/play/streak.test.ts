import { expect, it } from 'vitest';
import { suggestedLevel } from './streak';

function games(level, places, players = 2) {
  return places.map((place) => ({ level, place, players, people: 1, winner: 'r', moves: 40 }));
}

it('suggests a step up after three wins, and down after three losses', () => {
  expect(suggestedLevel(games('medium', [1, 1, 1, 2]))).toBe('hard');
  expect(suggestedLevel(games('medium', [2, 2, 2, 1]))).toBe('easy');
});

it('suggests nothing after a short or broken streak, or a change of level', () => {
  expect(suggestedLevel(games('medium', [1, 1]))).toBeUndefined();
  expect(suggestedLevel(games('medium', [1, 2, 1, 1]))).toBeUndefined();
  expect(suggestedLevel([...games('hard', [1]), ...games('medium', [1, 1])])).toBeUndefined();
});

it('has nothing above expert or below easy', () => {
  expect(suggestedLevel(games('expert', [1, 1, 1]))).toBeUndefined();
  expect(suggestedLevel(games('easy', [2, 2, 2]))).toBeUndefined();
});

it('counts only the lower half of a large table as a loss', () => {
  expect(suggestedLevel(games('hard', [3, 2, 3], 6))).toBeUndefined();
  expect(suggestedLevel(games('hard', [4, 6, 5], 6))).toBe('medium');
});

it('passes over games between people', () => {
  const [first, ...rest] = games('easy', [1, 1, 1]);
  expect(suggestedLevel([first, { ...first, people: 2, place: null }, ...rest])).toBe('medium');
});
