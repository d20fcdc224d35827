import { setImmediate } from 'node:timers/promises';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { unsentGames } from '../storage/queries';
import { ended, endless } from '../testing/device';
import { NO_ANSWER, playerCalled, refusal, signedInDevice } from '../testing/scripted-server';

let server, device, online;
const finishGame = (seed) => device.play(ended(endless(seed, 2)));

/** Fires the one retry that is due, and resolves to how long it was set for. */
async function retry() {
  expect(vi.getTimerCount()).toBe(1);
  const before = performance.now();
  const failure = online.setback.value;
  vi.advanceTimersToNextTimer();
  await until(() => online.setback.value !== failure);
  return performance.now() - before;
}

async function until(isSo) {
  while (!isSo()) await setImmediate();
}

beforeEach(async () => {
  ({ server, device, online } = signedInDevice());
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  await online.syncAfresh();
  server.requests = [];
});
afterEach(() => vi.useRealTimers());

it('does nothing at rest', async () => {
  await online.sendWaiting();
  expect(server.requests).toEqual([]);
  expect(vi.getTimerCount()).toBe(0);
});

it('makes no request for a guest', async () => {
  await finishGame('a');
  device.account.value = null;
  await online.sync();
  expect(server.requests).toEqual([]);
});

it('makes no request while it may not, and catches up afterwards', async () => {
  await finishGame('a');
  server.isForbidden = true;
  await online.sync();
  expect(server.requests).toEqual([]);

  server.isForbidden = false;
  online.resume();
  await until(() => server.requests.length === 2);
  await online.sendWaiting();
  expect(server.seeds()).toEqual(['a']);
});

it('waits twice as long after each failure, up to a ceiling, and then rests', async () => {
  await finishGame('a');
  server.answers = Array(10).fill(refusal('unavailable'));
  await online.sendWaiting();
  expect(online.setback.value.code).toBe('unavailable');

  for (const seconds of [5, 10, 20, 40, 80, 160, 320, 640, 900, 900]) {
    const spread = (await retry()) / (seconds * 1000);
    expect(spread).toBeGreaterThanOrEqual(1);
    expect(spread).toBeLessThan(1.5);
  }
  expect(server.seeds()).toEqual(['a']);
  expect(online.setback.value).toBeUndefined();
  expect(vi.getTimerCount()).toBe(0);
});

it('asks nothing before Retry-After has passed, whatever is played', async () => {
  await finishGame('a');
  server.answers.push(refusal('too_many_requests', { 'Retry-After': '120' }));
  await online.sendWaiting();
  await finishGame('b');
  await online.sync();
  expect(server.requests).toHaveLength(1);
  expect(await unsentGames(device.library, 'k3x9')).toHaveLength(2);

  expect(await retry()).toBeGreaterThanOrEqual(120_000);
  expect(server.seeds()).toEqual(['a', 'b']);
});

it('sets no timer while offline', async () => {
  server.isOffline = true;
  server.answers.push(NO_ANSWER);
  await online.sync();
  expect(online.setback.value.code).toBe('offline');
  expect(vi.getTimerCount()).toBe(0);
});

it('tries a failed fetch again', async () => {
  server.hold(ended(endless('a', 2)));
  server.answers.push(NO_ANSWER);
  await online.sync();
  await retry();
  expect(await device.games()).toHaveLength(1);
});

it('keeps its runs and stops asking once signed out from elsewhere', async () => {
  await finishGame('a');
  server.answers.push(refusal('signed_out'));
  await online.sync();
  await online.sync();
  expect(server.requests).toHaveLength(1);
  expect(vi.getTimerCount()).toBe(0);
  expect(await unsentGames(device.library, 'k3x9')).toHaveLength(1);
});

it('fetches for a player who signs in while the last one’s run is on its way', async () => {
  await finishGame('a');
  server.hold(ended(endless('b', 2)));
  let afresh;
  server.answers.push(() => {
    device.account.value = playerCalled('another');
    afresh = online.syncAfresh();
    return refusal('internal')();
  });
  await online.sendWaiting();
  await afresh;
  expect(await device.games()).toMatchObject([{ game: { seed: 'b' } }]);
});

it('sends everything again after a restore, even what another device played', async () => {
  await finishGame('here');
  server.hold(ended(endless('there', 2)));
  server.hold(endless('unfinished', 4));
  await online.sync();

  Object.assign(server, { runs: [], epoch: 'restored' });
  await online.sync();
  await online.sendWaiting();
  expect(server.seeds().sort()).toEqual(['here', 'there', 'unfinished']);
});

it('notices a restore from a receipt, with no fetch', async () => {
  await finishGame('a');
  await online.sendWaiting();

  Object.assign(server, { runs: [], epoch: 'restored' });
  await finishGame('b');
  await online.sendWaiting();
  await online.sendWaiting();
  expect(server.seeds()).toEqual(['b', 'a']);
});
