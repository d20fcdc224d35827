import fc from 'fast-check';
import { expect, it } from 'vitest';
import { range } from '../list';
import { refusalOf } from '../testing/refusals';
import { deal } from './deal';
import { topColour } from './stack';
import { SEEDED } from './testing/games';

it('deals three stacks of 2 to 7 tokens, no 4 of a colour in a row, the tops not all alike', () => {
  fc.assert(
    fc.property(fc.string(), fc.nat(), fc.integer({ min: 2, max: 8 }), (seed, hand, colours) => {
      const stacks = deal(seed, hand, colours);
      expect(stacks).toHaveLength(3);
      for (const stack of stacks) {
        expect(stack).toMatch(new RegExp(`^[${'abcdefgh'.slice(0, colours)}]{2,7}$`));
        expect(stack).not.toMatch(/(.)\1{3}/);
      }
      expect(new Set(stacks.map(topColour)).size).toBeGreaterThan(1);
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});

it('puts each colour on top about equally often', () => {
  const tops = range(2000).flatMap((hand) => deal('fair', hand, 5).map(topColour));
  for (const colour of 'abcde') {
    expect(tops.filter((top) => top === colour).length / tops.length).toBeCloseTo(0.2, 1);
  }
});

it('deals differently for a change to any one character of the seed', () => {
  const seed = 'a'.repeat(32);
  const seeds = [seed, ...range(32).map((index) => [...seed].with(index, 'A').join(''))];
  expect(new Set(seeds.map((each) => deal(each, 0, 5).join())).size).toBe(33);
});

it.each([1, 9])('refuses to deal in %i colours', (colours) => {
  expect(refusalOf(() => deal('s', 0, colours))?.code).toBe('bad-colours');
});
