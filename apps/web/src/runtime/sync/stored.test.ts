import { endless, playHere } from './testing/device';
import { expect, it, vi } from 'vitest';
import { owner } from '../storage/owner';
import { writeValue } from '../storage/values';
import { readCursor } from './bookmark';
import { readFork } from './endless';
import stored from './fixtures/stored-1.json';

it('opens the bookmark and the rival of format 1', async () => {
  for (const [key, value] of Object.entries(stored.values)) await writeValue(key, value);
  owner.value = 'k3x9';
  await playHere(endless('here', 2));

  expect(await readCursor('k3x9')).toBe('first:12');
  expect((await readFork('k3x9')).elsewhere.run.actions).toBe('0>9 1>4');
});

it.each(['rules', 'puzzles'])('reads every run again once it knows newer %s', async (newer) => {
  await writeValue('bookmark/k3x9', { ...stored.values['bookmark/k3x9'], [newer]: 0 });
  expect(await readCursor('k3x9')).toBeUndefined();
});

it('opens the account of format 1', async () => {
  vi.stubGlobal('localStorage', { getItem: (key) => JSON.stringify(stored.localStorage[key]) });
  vi.resetModules();
  const { account } = await import('./account');
  expect(account.value).toMatchObject({ id: 'k3x9', name: 'Zoé Marçal' });
});
