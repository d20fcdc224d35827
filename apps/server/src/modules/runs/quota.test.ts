import { statSync } from 'node:fs';
import { DAY_MS } from '@sixfold/api';
import { range } from '@sixfold/engine';
import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { removeRun } from '../../operator/remove-run';
import { sqliteFile } from '../../platform/data-folder';
import { packActions } from '../../platform/db/packed-actions';
import { readSettings } from '../../platform/settings';
import { describeOnBoth, newSqlite } from '../../testing/databases';
import { endless, improved, play, scoring } from '../../testing/games';
import { openTestDatabase, startTestServer } from '../../testing/test-server';
import { bytesOf } from './quota';

const chargeFor = ({ actions }, checkpoints = 1) =>
  bytesOf({ actions: packActions(actions) }, checkpoints);

async function setUp(data) {
  const server = await startTestServer(data);
  const paco = await server.signUp('Paco');
  const db = await openTestDatabase(data);
  const charged = async () =>
    (await db.sql.selectFrom('accounts').selectAll().executeTakeFirstOrThrow()).stored_bytes;
  return { server, paco, db, charged };
}

describeOnBoth('the storage limit', (newData) => {
  it('charges a game sent in parts as if sent whole, but for a day that needs its score', async () => {
    const { server, paco, charged } = await setUp(await newData());
    const parts = [5, 10, 15, 20].map((stacks) => endless('a', stacks));
    for (const run of parts) await paco.send(run);
    expect(await charged()).toBe(chargeFor(parts[3]));

    server.wait(DAY_MS);
    await paco.send(improved(parts[3]));
    expect(await charged()).toBe(chargeFor(improved(parts[3]), 2));
  });

  it('refunds a run that is removed', async () => {
    const { paco, db, charged } = await setUp(await newData());
    await paco.send(scoring('a'));
    await removeRun(db, Number((await paco.read('leaderboards/endless')).me.runId));
    expect(await charged()).toBe(0);
  });

  it("refuses new runs past the operator's limit, and takes them once it is raised", async () => {
    const data = await newData();
    const { paco, db } = await setUp({ ...data, ACCOUNT_MB: '1' });
    const [first, second] = [endless('a'), endless('b')];
    await db.sql
      .updateTable('accounts')
      .set({ stored_bytes: 1e6 - chargeFor(first) })
      .execute();

    expect((await paco.send(first)).status).toBe(200);
    expect((await paco.send(second)).body.error).toEqual({
      code: 'storage_full',
      message: 'An account may store 1 MB of runs at most.',
    });
    expect((await paco.send(first)).status).toBe(200);
    const roomier = await startTestServer({ ...data, ACCOUNT_MB: '2' });
    expect((await paco.at(roomier.url).send(second)).status).toBe(200);
  });
});

it('has room by default for three hours a day for ten years, at a stack a second', () => {
  const stacks = 10 * 366 * 3 * 3600;
  const room = readSettings({}).accountBytes;
  for (const run of [
    endless('a', 40),
    play({ mode: 'chrono', seed: 'a' }, 40),
    play({ mode: 'level', level: 1, seed: 'a' }, 200),
  ]) {
    expect((stacks / run.actions.split(' ').length) * chargeFor(run)).toBeLessThan(room);
  }
});

it('charges within a quarter of what the runs take on disk', async () => {
  const data = newSqlite();
  const { server, paco, db, charged } = await setUp(data);
  async function fileBytes() {
    await db.sql.deleteFrom('board_changes').execute();
    await sql`vacuum`.execute(db.sql);
    await sql`pragma wal_checkpoint(truncate)`.execute(db.sql);
    return statSync(sqliteFile(server.settings)).size;
  }
  const empty = await fileBytes();
  for (const day of range(200)) {
    const seeds = range(3).map((game) => `${day}x${game}`.padStart(20, 's'));
    await Promise.all(seeds.map((seed) => paco.send(endless(seed, 15))));
    server.wait(DAY_MS);
  }
  const ratio = (await charged()) / ((await fileBytes()) - empty);
  expect(ratio).toBeGreaterThan(0.75);
  expect(ratio).toBeLessThan(1.25);
});
