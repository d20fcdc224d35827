import fc from 'fast-check';
import { expect } from 'vitest';

export const FUZZ = { seed: 6, numRuns: Number(process.env.FUZZ_RUNS ?? 1000) };

/** One of the samples, with a few characters cut out or typed in. */
export function damaged(samples, alphabet) {
  const insert = fc.oneof(
    fc.constantFrom('', ...alphabet),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(2), insert), { maxLength: 3 });
  return fc.tuple(fc.constantFrom(...samples), edits).map(([sample, changes]) =>
    changes.reduce((text, [place, cut, typed]) => {
      const start = place % text.length;
      return text.slice(0, start) + typed + text.slice(start + cut);
    }, sample),
  );
}

export function fromJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

export function expectClearRefusal(refusal) {
  expect(refusal.message).not.toMatch(/undefined|NaN|\[object/);
  expect(refusal.message.length).toBeLessThan(400);
}
