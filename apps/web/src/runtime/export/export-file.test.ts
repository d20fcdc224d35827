import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { checkersRules } from '../../games/shared/checkers';
import { stacksRules } from '../../games/shared/stacks';
import { storageProblem } from '../storage/problem';
import { becomeNewPlayer, stored } from '../storage/testing/counting';
import { exportGames } from './export';
import { readExportFile, RefusedFile } from './export-file';
import { importGames } from './import';

const VERSION_1 = readFileSync(new URL('fixtures/export-1.json', import.meta.url), 'utf8');

async function importFile(contents) {
  const { games } = await readExportFile(new Blob([contents]));
  return importGames(games, [checkersRules, stacksRules]);
}

it('opens a file of version 1, and loses nothing of it', async () => {
  const { settings, games } = JSON.parse(VERSION_1);
  expect(await importFile(VERSION_1)).toBe(4);
  expect(JSON.parse(await (await exportGames(settings)).file.text()).games).toEqual(games);
});

function pathsIn(value, path = []) {
  if (typeof value !== 'object' || value === null) return [path];
  const inner = Object.keys(value).flatMap((key) => pathsIn(value[key], [...path, key]));
  return path.length > 0 ? [path, ...inner] : inner;
}

const withOneValueChanged = fc
  .tuple(fc.constantFrom(...pathsIn(JSON.parse(VERSION_1))), fc.jsonValue({ maxDepth: 2 }))
  .map(([path, value]) => {
    const file = JSON.parse(VERSION_1);
    path.slice(0, -1).reduce((parent, key) => parent[key], file)[path.at(-1)] = value;
    return JSON.stringify(file);
  });

const withTextSpliced = fc
  .tuple(fc.nat(VERSION_1.length), fc.nat(4), fc.string({ maxLength: 4 }))
  .map(([at, cut, text]) => VERSION_1.slice(0, at) + text + VERSION_1.slice(at + cut));

it('imports a mangled file whole or refuses it by name', { timeout: 0 }, async () => {
  const files = fc.oneof(withOneValueChanged, withTextSpliced, fc.uint8Array());
  const property = fc.asyncProperty(files, async (contents) => {
    becomeNewPlayer();
    const added = await importFile(contents).catch((error) => {
      expect(error).toBeInstanceOf(RefusedFile);
      return 0;
    });
    expect((await stored('history')).length + (await stored('slots')).length).toBe(added);
    expect((await exportGames({})).gameCount).toBeLessThanOrEqual(added);
    expect(storageProblem.value).toBeUndefined();
  });
  await fc.assert(property, { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 200) });
});
