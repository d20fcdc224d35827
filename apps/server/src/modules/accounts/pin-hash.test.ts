import { range } from '@sixfold/engine';
import { expect, it } from 'vitest';
import { createPinHasher } from './pin-hash';

const CHEAP = { N: 16, r: 8, p: 1 };

it('hashes at a cost that OWASP recommends', async () => {
  expect(await createPinHasher('secret').hash('482917')).toMatch(/^scrypt\$8192\$8\$10\$/);
});

it('salts each hash, and matches only the right PIN with the right secret', async () => {
  const pins = createPinHasher('secret', CHEAP);
  const hash = await pins.hash('482917');
  expect(await pins.hash('482917')).not.toBe(hash);
  expect(await createPinHasher('secret').matches('482917', hash)).toBe(true);
  expect(await pins.matches('482918', hash)).toBe(false);
  expect(await createPinHasher('other').matches('482917', hash)).toBe(false);
});

it('turns requests away while its queue is full', async () => {
  const pins = createPinHasher('secret', CHEAP);
  const queued = Promise.all(range(210).map(() => pins.hash('482917')));
  expect(() => pins.admit()).toThrow(/too many PINs/);
  await queued;
  expect(() => pins.admit()).not.toThrow();
});
