import { bestRecord, starsRecord } from '@sixfold/engine/stacks';
import { solutionOf } from '@sixfold/engine/stacks/puzzles';
import { beforeEach, describe, expect, it } from 'vitest';
import { gamesInProgress, readValue, writeValue } from '../storage/queries';
import { ended, endless } from '../testing/device';
import { PORTAL, signedInDevice } from '../testing/scripted-server';
import { readCursor, saveBookmark } from './bookmark';
import { fetchNewRuns } from './inbox';

let server, device, online;
beforeEach(() => void ({ server, device, online } = signedInDevice()));

const fetchRuns = () => fetchNewRuns({ ...device, call: online.call }, device.account.value);
const pastSeeds = async () => (await device.runs()).map(({ game }) => game.seed).sort();
const stacksInProgress = async () =>
  (await gamesInProgress(device.library, 'k3x9'))[0]?.main.actionCount;

it('adds every page of the server’s runs to what the device has', async () => {
  await device.play(ended(endless('here', 2)));
  for (const seed of 'abcde') server.hold(ended(endless(seed, 2)));
  await fetchRuns();
  expect(await pastSeeds()).toEqual([...'abcde', 'here']);
});

it('goes on from the last page that it saved', async () => {
  for (const seed of 'abc') server.hold(ended(endless(seed, 2)));
  server.answers.push(undefined, PORTAL);
  await expect(fetchRuns()).rejects.toThrow('unreachable');
  await fetchRuns();
  expect(server.requests.filter(({ url }) => url.pathname.endsWith('/runs'))).toHaveLength(3);
  expect(await pastSeeds()).toEqual([...'abc']);
});

it('passes over runs that it cannot replay', async () => {
  for (const seed of 'abcd') server.hold(ended(endless(seed, 2)));
  server.runs[0].run.rules = 99;
  server.runs.push({
    ...server.runs[1],
    run: { rules: 1, game: { mode: 'from next year' }, actions: '' },
  });
  server.runs[2].run.actions = '0>0 0>0';
  await fetchRuns();
  expect(await pastSeeds()).toEqual(['b', 'd']);
});

it('brings back the stars of a puzzle', async () => {
  server.hold(solutionOf(1));
  await fetchRuns();
  expect((await device.records())[starsRecord('puzzle', 1)]).toBe(3);
});

it('follows a nickname that a moderator changed', async () => {
  server.name = 'Player 12';
  await fetchRuns();
  expect(device.account.value.name).toBe('Player 12');
});

describe('an Endless game', () => {
  it('comes to a new device, with its record', async () => {
    server.hold(endless('a', 15));
    await fetchRuns();
    expect(await stacksInProgress()).toBe(15);
    expect((await device.records())[bestRecord('points', 'endless', false)]).toBe(
      server.runs[0].points,
    );
  });

  it('moves forward, and never back', async () => {
    await device.play(endless('a', 4));
    server.hold(endless('a', 8));
    server.hold(endless('a', 6));
    await fetchRuns();
    expect(await stacksInProgress()).toBe(8);
  });

  it('ends here when it was finished elsewhere', async () => {
    await device.play(endless('a', 4));
    server.hold(ended(endless('a', 8)));
    await fetchRuns();
    expect(await stacksInProgress()).toBeUndefined();
    expect(await device.runs()).toEqual([ended(endless('a', 8))]);
  });
});

it.each(['rules', 'puzzles', 'modes'])(
  'reads every run again once it knows newer %s',
  async (newer) => {
    const { library } = device;
    await saveBookmark(library, 'k3x9', 'first', 'first:12');
    expect(await readCursor(library, 'k3x9')).toBe('first:12');
    await writeValue(library, 'bookmark/k3x9', {
      ...(await readValue(library, 'bookmark/k3x9')),
      [newer]: 0,
    });
    expect(await readCursor(library, 'k3x9')).toBeUndefined();
  },
);
