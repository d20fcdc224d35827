import { expect, it } from 'vitest';
import { range } from './list';
import { seededRandom } from './random';

function draws(...key) {
  const random = seededRandom(...key);
  return range(8).map(() => random.below(1000));
}

it('repeats a stream for one key', () => {
  expect(draws('k3x9', 4)).toEqual(draws('k3x9', 4));
});

it('gives another stream when any one character of a long key changes', () => {
  const seed = 'a'.repeat(32);
  const variants = range(32).map((index) => `${seed.slice(0, index)}b${seed.slice(index + 1)}`);
  const streams = [seed, ...variants].map((key) => draws(key).join());
  expect(new Set(streams).size).toBe(33);
});

it('spreads the first draw of neighbouring keys evenly', () => {
  const counts = range(6).map(() => 0);
  for (const hand of range(6000)) counts[seededRandom('seed', hand).below(6)]++;
  for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(110);
});

it('shuffles without losing an item', () => {
  const shuffled = seededRandom('shuffle').shuffled(range(20));
  expect(shuffled).not.toEqual(range(20));
  expect(shuffled.toSorted((a, b) => a - b)).toEqual(range(20));
});
