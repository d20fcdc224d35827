import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { packLink, unpackLink } from './link';

const run = { rules: 1, game: { mode: 'counted', seed: 'k3x9' }, actions: '0>9 2>4 h9 r 1>3' };
const link = await packLink(run);
const fuzzing = { seed: 6, numRuns: Number(process.env.FUZZ_RUNS ?? 300) };

it('opens a link made by version 1 of the format', async () => {
  const released = readFileSync(new URL('./fixtures/link-1.txt', import.meta.url), 'utf8');
  expect(await unpackLink(released)).toEqual({ value: run });
});

it.each(['', '.', ').', '!!', '_', '-', '*', '%22', '%E2%80%A6', ',%20look'])(
  'opens a link followed by "%s"',
  async (punctuation) => {
    expect(await unpackLink(link + punctuation)).toEqual({ value: run });
  },
);

it('calls a link damaged wherever it is cut', async () => {
  for (let length = 0; length < link.length; length++) {
    expect(await unpackLink(link.slice(0, length))).toEqual({ fault: 'damaged' });
  }
});

it('tells a link of a later format from a damaged one', async () => {
  expect(await unpackLink(`2${link.slice(1)}`)).toEqual({ fault: 'newer' });
});

it('refuses a small link that unpacks to something huge', async () => {
  const bomb = gzipSync(JSON.stringify('a'.repeat(20_000_000))).toString('base64url');
  expect(await unpackLink(`1${bomb}z`)).toEqual({ fault: 'damaged' });
});

it('gives the very run or a refusal, whatever is spliced into a link', async () => {
  const splice = [fc.nat(link.length), fc.nat(3), fc.string({ maxLength: 3 })] as const;
  const property = fc.asyncProperty(...splice, async (start, removed, added) => {
    const unpacked = await unpackLink(link.slice(0, start) + added + link.slice(start + removed));
    expect([{ value: run }, { fault: 'damaged' }, { fault: 'newer' }]).toContainEqual(unpacked);
  });
  await fc.assert(property, fuzzing);
});
