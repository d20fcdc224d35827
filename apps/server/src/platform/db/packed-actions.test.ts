import fc from 'fast-check';
import { expect, it } from 'vitest';
import { packActions, unpackActions } from './packed-actions';

it('gives back any text of the characters that runs have, whether or not it was packed', () => {
  const piece = fc.constantFrom(...'0123459> @re', ' 0>', ' 2>4', ' 1>0', ' 3>');
  const property = fc.property(fc.string({ unit: piece, maxLength: 30 }), (text) => {
    expect(unpackActions(packActions(text))).toBe(text);
    expect(unpackActions(Buffer.from(text))).toBe(text);
  });
  fc.assert(property, { seed: 14, numRuns: 2000 });
});

// Stored runs depend on these very bytes.
it('takes one byte for a placement after the first', () => {
  expect([...packActions('0>1 0>0 1>17 2>41 r 2>42@5')]).toEqual([
    ...Buffer.from('0>1'),
    128,
    187,
    253,
    ...Buffer.from(' r'),
    216,
    ...Buffer.from('2@5'),
  ]);
});
