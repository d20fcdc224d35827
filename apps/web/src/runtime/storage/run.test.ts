import { expect, it } from 'vitest';
import { runId } from './run';

const run = { rules: 1, game: { mode: 'counted', seed: 'k3x9' }, actions: '0>9 2>4' };

it('gives a run the id that every earlier version gave it', () => {
  expect(runId('stacks', run)).toMatchInlineSnapshot(`"z3uqrlklev8j9ycoazjy"`);
});

it('gives the same id in whatever order the fields were written', () => {
  const reordered = { ...run, game: { seed: 'k3x9', mode: 'counted' } };
  expect(runId('stacks', reordered)).toBe(runId('stacks', run));
});

it('tells apart runs that differ in one action or one letter of the seed', () => {
  const others = [{ actions: '0>9 2>5' }, { game: { mode: 'counted', seed: 'k3x8' } }, {}];
  expect(new Set(others.map((change) => runId('stacks', { ...run, ...change }))).size).toBe(3);
});
