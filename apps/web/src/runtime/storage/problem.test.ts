import { afterEach, expect, it, vi } from 'vitest';
import { transact } from './database';
import { readHistory } from './history';
import { owner } from './owner';
import { storageProblem } from './problem';
import { records } from './records';
import { editStoredSlot, open, play, stored } from './testing/counting';

afterEach(() => vi.restoreAllMocks());

function failWrites(name, store) {
  const { put } = IDBObjectStore.prototype;
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...args) {
    if (store === undefined || this.name === store) throw new DOMException('', name);
    return put.apply(this, args);
  });
}

it.each([
  ['a missing action', { actionCount: 3 }],
  ['no game', { game: null }],
  ['a time that is no number', { playedAt: 'yesterday' }],
  ['no revision', { revision: undefined }],
])('sets aside a save with %s, and opens the others', async (_fault, fields) => {
  await play(await open(), '1 2');
  await play(await open({ slot: 'counting/other' }), '3');
  await editStoredSlot(fields);

  expect((await open()).actions.value).toEqual([]);
  expect(storageProblem.value).toBe('damaged');
  const setAside = await transact((tx) => tx.objectStore('damaged').getAll());
  expect(setAside.at(-1)).toMatchObject({ slot: { owner: owner.value }, actions: ['1', '2'] });
  expect((await open({ slot: 'counting/other' })).actions.value).toEqual(['3']);
});

it('sets aside a damaged past game and lists the rest', async () => {
  await play(await open(), '100');
  await play(await open(), '101');
  const [damaged, sound] = await readHistory();
  await transact((tx) => tx.objectStore('history').put({ ...damaged, run: 7 }));
  expect(await readHistory()).toEqual([sound]);
  expect(storageProblem.value).toBe('damaged');
});

it.each([{ format: 2, game: 'anything' }, { rules: 2 }])('leaves %o untouched', async (fields) => {
  await play(await open(), '1 2');
  await editStoredSlot(fields);
  const before = [await stored('slots'), await stored('journal')];

  const session = await play(await open(), '5 6');
  expect(session.run().actions).toBe('5 6');
  expect(storageProblem.value).toBe('newer');
  expect([await stored('slots'), await stored('journal')]).toEqual(before);
});

it('plays on with storage full, and catches up once there is room', async () => {
  const session = await play(await open(), '1');
  const full = failWrites('QuotaExceededError');
  await play(session, '99');
  session.restart({ seed: 'b' });
  await play(session, '2 3');
  expect([storageProblem.value, records.value]).toEqual(['full', { total: 100 }]);

  full.mockRestore();
  await play(session, '4');
  expect(storageProblem.value).toBeUndefined();
  expect(await stored('journal')).toEqual(['2', '3', '4']);
  expect(await readHistory()).toMatchObject([{ run: { actions: '1 99' } }]);
});

it.each(['records', 'history', 'unsent', 'slots', 'journal'])(
  'keeps no part of a last action whose write dies at the %s',
  async (store) => {
    const session = await play(await open(), '1');
    failWrites('UnknownError', store);
    await play(session, '99');
    const kept = await Promise.all(['journal', 'history', 'unsent', 'records'].map(stored));
    expect(kept).toEqual([['1'], [], [], []]);
  },
);
