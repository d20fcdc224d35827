import fc from 'fast-check';
import { expect, it } from 'vitest';
import { SEEDED } from '../testing/games';
import { heightOf } from './geometry';
import { bandsOf } from './layers';

const runs = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 2, maxLength: 8 });
const stacks = runs.map((counts) =>
  counts.map((count, run) => 'abc'[run % 3].repeat(count)).join(''),
);

it('gives the colour under the top run 12% of a cell or more, however much lies on it', () => {
  const property = fc.property(stacks, (stack) => {
    const { top, bottom } = bandsOf(stack).at(-2);
    expect(top - bottom).toBeGreaterThan(11.9);
  });
  fc.assert(property, { ...SEEDED, examples: [['ab'], ['abbbbbbbbb']] });
});

it('fills the side of a stack with its runs, in order and with no gap', () => {
  const property = fc.property(stacks, (stack) => {
    const bands = bandsOf(stack);
    expect(bands.map(({ colour, count }) => colour.repeat(count)).join('')).toBe(stack);
    expect(bands[0].bottom).toBeCloseTo(0);
    expect(bands.map(({ top }) => top)).toEqual([
      ...bands.slice(1).map(({ bottom }) => bottom),
      heightOf(stack.length),
    ]);
  });
  fc.assert(property, SEEDED);
});
