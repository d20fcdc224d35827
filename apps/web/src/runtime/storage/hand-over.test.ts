import { expect, it, vi } from 'vitest';
import { countGames, handOver } from './hand-over';
import { readHistory } from './history';
import { owner } from './owner';
import { records } from './records';
import { becomeNewPlayer, open, play } from './testing/counting';
import { readUnsent } from './unsent';

async function playAt(time, seed, actions) {
  const now = vi.spyOn(Date, 'now').mockReturnValue(time);
  await play(await open({ newGame: () => ({ seed }) }), actions);
  now.mockRestore();
}

it('gives past games, games in progress, records and unsent marks to the new owner', async () => {
  const guest = owner.value;
  await playAt(1, 'a', '120');
  await playAt(2, 'b', '25 1');
  const account = becomeNewPlayer();
  await handOver(guest, account);

  expect((await open()).run().actions).toBe('25 1');
  expect(records.value).toEqual({ total: 120 });
  expect((await readUnsent(account)).map(({ run }) => run.actions)).toEqual(['120', '25']);
  expect([await countGames(guest), await readUnsent(guest)]).toEqual([0, []]);
});

it.each([
  [1, '7', '3'],
  [3, '3', '7'],
])('keeps both games where two share a slot (played at %i)', async (time, inProgress, past) => {
  const guest = owner.value;
  await playAt(time, 'a', '3');
  const account = becomeNewPlayer();
  await playAt(2, 'b', '7');
  await handOver(guest, account);

  expect((await open()).run().actions).toBe(inProgress);
  expect(await readHistory()).toMatchObject([{ run: { actions: past } }]);
});
