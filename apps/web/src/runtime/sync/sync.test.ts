import {
  ended,
  endless,
  holdOnServer,
  NO_ANSWER,
  playHere,
  refusal,
  seedsOnServer,
  server,
  signInAsNewPlayer,
} from './testing/device';
import { setImmediate } from 'node:timers/promises';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { address } from '../../platform/navigation/address';
import { readHistory } from '../storage/history';
import { account } from './account';
import { resumeSync, sendWaiting, sync, syncAfresh } from './sync';
import { setback, waitingRuns } from './waiting';

const finishGame = (seed) => playHere(ended(endless(seed, 2)));
const goTo = (page) => (address.value = { ...address.value, page });

/** Fires the one retry that is due, and resolves to how long it was set for. */
async function retry() {
  expect(vi.getTimerCount()).toBe(1);
  const before = performance.now();
  const failure = setback.value;
  vi.advanceTimersToNextTimer();
  await until(() => setback.value !== failure);
  return performance.now() - before;
}

async function until(isSo) {
  while (!isSo()) await setImmediate();
}

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  goTo('/');
  await syncAfresh();
  server.requests = [];
});
afterEach(() => vi.useRealTimers());

it('does nothing at rest', async () => {
  await sendWaiting();
  expect(server.requests).toEqual([]);
  expect(vi.getTimerCount()).toBe(0);
});

it('makes no request for a guest', async () => {
  await finishGame('a');
  account.value = null;
  await sync();
  expect(server.requests).toEqual([]);
});

it('makes no request during checkers, and catches up afterwards', async () => {
  await finishGame('a');
  goTo('/checkers');
  await sync();
  expect(server.requests).toEqual([]);

  goTo('/');
  resumeSync();
  await until(() => server.requests.length === 2);
  await sendWaiting();
  expect(seedsOnServer()).toEqual(['a']);
});

it('waits twice as long after each failure, up to a ceiling, and then rests', async () => {
  await finishGame('a');
  server.answers = Array(10).fill(refusal('unavailable'));
  await sendWaiting();
  expect(setback.value.code).toBe('unavailable');

  for (const seconds of [5, 10, 20, 40, 80, 160, 320, 640, 900, 900]) {
    const spread = (await retry()) / (seconds * 1000);
    expect(spread).toBeGreaterThanOrEqual(1);
    expect(spread).toBeLessThan(1.5);
  }
  expect(seedsOnServer()).toEqual(['a']);
  expect(setback.value).toBeUndefined();
  expect(vi.getTimerCount()).toBe(0);
});

it('asks nothing before Retry-After has passed, whatever is played', async () => {
  await finishGame('a');
  server.answers.push(refusal('too_many_requests', { 'Retry-After': '120' }));
  await sendWaiting();
  await finishGame('b');
  await sync();
  expect(server.requests).toHaveLength(1);
  expect(waitingRuns.value).toHaveLength(2);

  expect(await retry()).toBeGreaterThanOrEqual(120_000);
  expect(seedsOnServer()).toEqual(['a', 'b']);
});

it('sets no timer while offline', async () => {
  navigator.onLine = false;
  server.answers.push(NO_ANSWER);
  await sync();
  expect(setback.value.code).toBe('offline');
  expect(vi.getTimerCount()).toBe(0);
});

it('tries a failed fetch again', async () => {
  holdOnServer(ended(endless('a', 2)));
  server.answers.push(NO_ANSWER);
  await sync();
  await retry();
  expect(await readHistory()).toHaveLength(1);
});

it('keeps its runs and stops asking once signed out from elsewhere', async () => {
  await finishGame('a');
  server.answers.push(refusal('signed_out'));
  await sync();
  await sync();
  expect(server.requests).toHaveLength(1);
  expect(vi.getTimerCount()).toBe(0);
  expect(waitingRuns.value).toHaveLength(1);
});

it('fetches for a player who signs in while the last one’s run is on its way', async () => {
  await finishGame('a');
  holdOnServer(ended(endless('b', 2)));
  let afresh;
  server.answers.push(() => {
    signInAsNewPlayer();
    afresh = syncAfresh();
    return refusal('internal')();
  });
  await sendWaiting();
  await afresh;
  expect(await readHistory()).toMatchObject([{ run: { game: { seed: 'b' } } }]);
});

it('sends everything again after a restore, even what another device played', async () => {
  await finishGame('here');
  holdOnServer(ended(endless('there', 2)));
  holdOnServer(endless('unfinished', 4));
  await sync();

  Object.assign(server, { runs: [], epoch: 'restored' });
  await sync();
  await sendWaiting();
  expect(seedsOnServer().sort()).toEqual(['here', 'there', 'unfinished']);
});

it('notices a restore from a receipt, with no fetch', async () => {
  await finishGame('a');
  await sendWaiting();

  Object.assign(server, { runs: [], epoch: 'restored' });
  await finishGame('b');
  await sendWaiting();
  await sendWaiting();
  expect(seedsOnServer()).toEqual(['b', 'a']);
});
