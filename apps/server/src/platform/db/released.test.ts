// The samples are backups. A released one is never made again: a later format adds one of its own.
import { copyFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { restore } from '../../operator/restore';
import { verify } from '../../operator/verify';
import { describeOnBoth, newSqlite } from '../../testing/databases';
import { openTestDatabase, startTestServer } from '../../testing/test-server';
import { readSettings } from '../settings';
import { sqliteFile } from '../data-folder';

const SAMPLE = fileURLToPath(new URL('fixtures/database-1.db', import.meta.url));
const SECRET = 'the secret of the first sample';
const ZOES_DEVICE = { Authorization: 'Bearer aQD5ifAK7KJcFKqyM71_WqSWHMTLIjvtHzRQbMCMCCw' };

async function expectWhole(data) {
  const server = await startTestServer(data);
  server.setTime('2027-06-01T00:00:00Z');
  expect(await server.withHeaders(ZOES_DEVICE).read('me')).toMatchObject({
    name: 'Zoé Marçal',
    unlockedLevel: 2,
    stars: { levels: { 1: 3 }, puzzles: { 1: 3 } },
    records: { endless: { without: { points: 3070, combo: 8 } } },
    endless: { game: { mode: 'endless', seed: 'golden0' } },
  });
  // A third player, with as many points as the first, is hidden.
  expect(await server.board('daily?period=all')).toEqual([
    ['Paco_77', 4640],
    ['Zoé Marçal', 1090],
  ]);

  const paco = await server.signIn('paco_77');
  const removed = { rules: 1, game: { mode: 'counted', seed: 'removed' }, actions: '0>0' };
  expect((await paco.send(removed)).outcome).toBe('422 run_removed');
  expect(await verify(await openTestDatabase(data), () => undefined)).toEqual({
    runs: 7,
    scoresMended: 0,
    boardRowsMended: 0,
    faults: [],
  });
}

it('serves a database of format 1', async () => {
  const data = { ...newSqlite(), SECRET };
  copyFileSync(SAMPLE, sqliteFile(readSettings(data)));
  await expectWhole(data);
});

describeOnBoth('a backup of format 1', (newData) => {
  it('is restored whole', async () => {
    const data = { ...(await newData()), SECRET };
    await restore(readSettings(data), SAMPLE);
    await expectWhole(data);
  });
});

describeOnBoth('a backup of format 2', (newData) => {
  it('is restored with its attempts, and what is left of its deleted account', async () => {
    const data = { ...(await newData()), SECRET: 'the secret of the second sample' };
    await restore(readSettings(data), SAMPLE.replace('-1.db', '-2.db'));
    const server = await startTestServer(data);
    const { runs } = await (await server.signIn('Zoé Marçal')).read('me/runs');
    expect(runs.map(({ attempt }) => attempt)).toEqual(['first', 'second']);
    const deleted = server.withHeaders({
      Authorization: 'Bearer yxffSH1mFRC9dnh9le06-p66AFdWqdH1XiKYjIaT11s',
    });
    expect((await deleted.read('me')).error.reason).toBe('account_deleted');
  });
});
