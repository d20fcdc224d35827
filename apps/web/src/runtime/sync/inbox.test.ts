import { ended, endless, holdOnServer, playHere, PORTAL, server } from './testing/device';
import { solutionOf } from '@sixfold/engine/stacks/puzzles';
import { describe, expect, it } from 'vitest';
import { bestRecord, starsRecord } from '../../games/shared/stacks';
import { readHistory } from '../storage/history';
import { loadRecords, records } from '../storage/records';
import { peekSlots } from '../storage/slots';
import { account } from './account';
import { chooseWay, readFork } from './endless';
import { fetchNewRuns } from './inbox';
import { emptyOutbox } from './outbox';

const fetchRuns = () => fetchNewRuns(account.value);
const fork = () => readFork(account.value.id);
const pastRuns = async () => (await readHistory()).map(({ run }) => run);
const pastSeeds = async () => (await pastRuns()).map(({ game }) => game.seed).sort();
const stacksInProgress = async () => (await peekSlots()).get('stacks/endless')?.actionCount;

it('adds every page of the server’s runs to what the device has', async () => {
  await playHere(ended(endless('here', 2)));
  for (const seed of 'abcde') holdOnServer(ended(endless(seed, 2)));
  await fetchRuns();
  expect(await pastSeeds()).toEqual([...'abcde', 'here']);
});

it('goes on from the last page that it saved', async () => {
  for (const seed of 'abc') holdOnServer(ended(endless(seed, 2)));
  server.answers.push(undefined, PORTAL);
  await expect(fetchRuns()).rejects.toThrow('unreachable');
  await fetchRuns();
  expect(server.requests).toHaveLength(3);
  expect(await pastSeeds()).toEqual([...'abc']);
});

it('passes over runs that it cannot replay', async () => {
  for (const seed of 'abcd') holdOnServer(ended(endless(seed, 2)));
  server.runs[0].run.rules = 99;
  server.runs[2].run.actions = '0>0 0>0';
  await fetchRuns();
  expect(await pastSeeds()).toEqual(['b', 'd']);
});

it('brings back the stars of a puzzle', async () => {
  holdOnServer(solutionOf(1));
  await fetchRuns();
  await loadRecords();
  expect(records.value[starsRecord('puzzle', 1)]).toBe(3);
});

it('follows a nickname that a moderator changed', async () => {
  server.name = 'Player 12';
  await fetchRuns();
  expect(account.value.name).toBe('Player 12');
});

describe('an Endless game', () => {
  it('comes to a new device, with its record', async () => {
    holdOnServer(endless('a', 15));
    await fetchRuns();
    await loadRecords();
    expect(await stacksInProgress()).toBe(15);
    expect(records.value[bestRecord('points', 'endless', false)]).toBe(server.runs[0].points);
  });

  it('moves forward, and never back', async () => {
    await playHere(endless('a', 4));
    holdOnServer(endless('a', 8));
    holdOnServer(endless('a', 6));
    await fetchRuns();
    expect(await stacksInProgress()).toBe(8);
    expect(await fork()).toBeUndefined();
  });

  it('ends here when it was finished elsewhere', async () => {
    await playHere(endless('a', 4));
    holdOnServer(ended(endless('a', 8)));
    await fetchRuns();
    expect(await stacksInProgress()).toBeUndefined();
    expect(await pastRuns()).toEqual([ended(endless('a', 8))]);
  });
});

describe.each([
  ['another way of the same game', endless('a', 9, 'another way')],
  ['another game', endless('b', 9)],
])('%s from another device', (_name, theirs) => {
  const ours = endless('a', 5);

  async function meetRival() {
    await playHere(ours);
    holdOnServer(theirs);
    await emptyOutbox(account.value);
    await fetchRuns();
    return fork();
  }

  it('changes nothing until the player has chosen', async () => {
    expect(await meetRival()).toMatchObject({ here: { run: ours }, elsewhere: { run: theirs } });
    expect(await stacksInProgress()).toBe(5);
  });

  it('takes the board if chosen, though it is the older, and ours is kept', async () => {
    await chooseWay(await meetRival(), 'elsewhere');
    expect(await stacksInProgress()).toBe(9);
    expect(await pastRuns()).toEqual([ours]);
  });

  it('is kept if turned down, and is not asked about again', async () => {
    await chooseWay(await meetRival(), 'here');
    holdOnServer(theirs);
    await fetchRuns();
    expect(await fork()).toBeUndefined();
    expect(await stacksInProgress()).toBe(5);
    expect(await pastRuns()).toEqual([theirs]);
  });

  it('takes the board unasked once ours is finished', async () => {
    await meetRival();
    await playHere(ended(ours));
    expect(await fork()).toBeUndefined();
    expect(await stacksInProgress()).toBe(9);
  });
});
