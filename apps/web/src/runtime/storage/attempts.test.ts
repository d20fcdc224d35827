import { beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { isFrozen } from '../../platform/browser/frozen-page';
import { connect } from './connection';
import { letGoWhileFrozen, transact, writesHaveLanded } from './database';
import { readHistory } from './history';
import { storageProblem } from './problem';
import { open, play, stored } from './testing/counting';

beforeAll(async () => {
  letGoWhileFrozen();
  await writesHaveLanded();
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
});

/** Keeps a transaction open, as another page might. Returns the way to end it. */
async function holdStorage() {
  const slots = (await connect()).transaction('slots', 'readwrite').store;
  let isHeld = true;
  const holding = (async () => {
    while (isHeld) await slots.count();
  })();
  return async () => {
    isHeld = false;
    await holding;
    await expect.poll(() => storageProblem.value).toBeUndefined();
  };
}

async function openInSilence() {
  const release = await holdStorage();
  const opening = open({ newGame: () => ({ seed: 'stand-in' }) });
  while (storageProblem.value !== 'silent') await vi.advanceTimersByTimeAsync(1000);
  const session = await opening;
  expect(session.actions.value).toEqual([]);
  onTestFinished(session.close);
  return { session, release };
}

it('shows the saved game once storage answers, and keeps what was played meanwhile', async () => {
  (await play(await open(), '1 2')).close();
  const { session, release } = await openInSilence();
  await play(session, '7');
  await release();

  await expect.poll(() => session.actions.value).toEqual(['1', '2']);
  expect(await readHistory()).toMatchObject([{ run: { actions: '7 e' } }]);
});

it('saves the game played meanwhile where none was under way', async () => {
  (await play(await open(), '100')).close();
  const { session, release } = await openInSilence();
  await play(session, '7');
  await release();

  await expect.poll(() => stored('journal')).toEqual(['7']);
  expect(session.actions.value).toEqual(['7']);
});

it('lets a long job finish for as long as storage answers it', async () => {
  await transact(async (tx) => {
    for (let second = 0; second < 60; second++) {
      await tx.objectStore('values').put(second, 'long job');
      vi.advanceTimersByTime(1000);
    }
  });
  expect(await transact((tx) => tx.objectStore('values').get('long job'))).toBe(59);
});

it('undoes a write as the page is frozen, and makes it again on coming back', async () => {
  const seen = [];
  const writing = transact(async (tx) => {
    const values = tx.objectStore('values');
    seen.push(await values.get('frozen'));
    await values.put('written', 'frozen');
    isFrozen.value = seen.length === 1;
  });
  await expect.poll(() => isFrozen.value).toBe(true);
  expect(await (await connect()).get('values', 'frozen')).toBeUndefined();

  isFrozen.value = false;
  await writing;
  expect(seen).toEqual([undefined, undefined]);
  expect(await (await connect()).get('values', 'frozen')).toBe('written');
  expect(storageProblem.value).toBeUndefined();
});

it('takes back a warning about a read once a read works', async () => {
  await transact(() => Promise.reject(new Error('Connection lost.'))).catch(() => undefined);
  expect(storageProblem.value).toBe('unavailable');
  await readHistory();
  expect(storageProblem.value).toBeUndefined();
});
