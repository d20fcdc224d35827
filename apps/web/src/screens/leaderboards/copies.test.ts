import 'fake-indexeddb/auto';
import { expect, it } from 'vitest';
import { library } from '../../runtime/device';
import { writeValue } from '../../runtime/storage/queries';
import { keepCopy, readCopy } from './copies';
import stored from './fixtures/copies-1.json';

it('opens copies of format 1, for their own player only', async () => {
  await writeValue(library, 'leaderboards', stored);
  const path = 'leaderboards/levels/3?tools=without';
  expect((await readCopy('k3x9', path)).board.entries[0].name).toBe('山田');
  expect(await readCopy('someone else', path)).toBeUndefined();
});

it('keeps the 40 boards that were fetched last', async () => {
  for (let board = 0; board <= 40; board++) {
    await keepCopy('k3x9', `board ${board}`, { entries: [], players: board });
  }
  expect(await readCopy('k3x9', 'board 0')).toBeUndefined();
  expect((await readCopy('k3x9', 'board 1')).board.players).toBe(1);
});
