import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { newDevice } from '../testing/device';
import { RefusedFile } from './export-file';

const sample = (version) =>
  readFileSync(new URL(`fixtures/export-${version}.json`, import.meta.url), 'utf8');

async function gamesAfterImporting(text) {
  const tab = newDevice();
  await tab.import(text);
  return JSON.parse(await tab.exported()).games;
}

it('opens a file of version 1, and loses nothing of it', async () => {
  const expected = JSON.parse(sample(1)).games.map(({ inProgress, ...game }) =>
    inProgress?.extra.furthestMove ? { ...game, notes: inProgress.extra, undoneAt: 1 } : game,
  );
  expected.sort((one, other) => one.playedAt.localeCompare(other.playedAt));
  expect(await gamesAfterImporting(sample(1))).toEqual(expected);
});

it('opens a file of version 2, and loses nothing of it', async () => {
  expect(await gamesAfterImporting(sample(2))).toEqual(JSON.parse(sample(2)).games);
});

function pathsIn(value, path = []) {
  if (typeof value !== 'object' || value === null) return [path];
  const inner = Object.keys(value).flatMap((key) => pathsIn(value[key], [...path, key]));
  return path.length > 0 ? [path, ...inner] : inner;
}

function mangled(text) {
  const withOneValueChanged = fc
    .tuple(fc.constantFrom(...pathsIn(JSON.parse(text))), fc.jsonValue({ maxDepth: 2 }))
    .map(([path, value]) => {
      const file = JSON.parse(text);
      path.slice(0, -1).reduce((parent, key) => parent[key], file)[path.at(-1)] = value;
      return JSON.stringify(file);
    });
  const withTextSpliced = fc
    .tuple(fc.nat(text.length), fc.nat(4), fc.string({ maxLength: 4 }))
    .map(([at, cut, spliced]) => text.slice(0, at) + spliced + text.slice(at + cut));
  return [withOneValueChanged, withTextSpliced];
}

it('imports a mangled file whole or refuses it by name', { timeout: 0 }, async () => {
  const files = fc.oneof(
    ...mangled(sample(1)),
    ...mangled(sample(2)),
    fc.string({ unit: 'binary' }),
  );
  const property = fc.asyncProperty(files, async (text) => {
    const tab = newDevice();
    const { added } = await tab.import(text).catch((error) => {
      expect(error).toBeInstanceOf(RefusedFile);
      return { added: 0 };
    });
    expect(await tab.library.transact((tx) => tx.objectStore('games').count())).toBe(added);
    expect(JSON.parse(await tab.exported()).games.length).toBeLessThanOrEqual(added);
    expect(tab.library.problem.value).toBeUndefined();
  });
  await fc.assert(property, { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 300) });
});
