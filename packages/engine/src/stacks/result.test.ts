import { expect, it } from 'vitest';
import { highest } from '../game/records';
import { recordsOf } from './result';

const nothing = { points: 0, combo: 0, stars: 0, tools: false };
const endless = { mode: 'endless', seed: 'a' };
const games = [
  [{ mode: 'level', level: 2, seed: 'a' }, { stars: 3 }],
  [{ mode: 'level', level: 2, seed: 'b' }, { stars: 1 }],
  [{ mode: 'level', level: 3, seed: 'c' }, {}],
  [{ mode: 'puzzle', puzzle: 7 }, { stars: 2 }],
  [endless, { points: 900, combo: 3 }],
  [endless, { points: 400, combo: 6 }],
  [endless, { points: 2000, combo: 2, tools: true }],
].map(([game, result]) => recordsOf(game, [{ ...nothing, ...result }]));

it('keeps the best of everything, and unlocks a level only by a win', () => {
  expect(highest(games)).toEqual({
    unlockedLevel: 3,
    'stars/level/2': 3,
    'stars/puzzle/7': 2,
    'points/endless/without': 900,
    'combo/endless/without': 6,
    'points/endless/with': 2000,
    'combo/endless/with': 2,
  });
});

it('is the same in any order, and with repeats', () => {
  expect(highest([...games.toReversed(), ...games])).toEqual(highest(games));
});

it('counts a tool on one way of a seeded game for every way, but not on another Daily attempt', () => {
  const ways = [
    { ...nothing, points: 900 },
    { ...nothing, points: 50, tools: true },
  ];
  expect(recordsOf(endless, ways)).toEqual({ 'points/endless/with': 900, 'combo/endless/with': 0 });
  expect(recordsOf({ mode: 'daily', date: '2026-12-25' }, ways)).toMatchObject({
    'points/daily/without': 900,
  });
});
