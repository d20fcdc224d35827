import { range } from '@sixfold/engine';
import { sql } from 'kysely';
import { expect, it, vi } from 'vitest';
import { verify } from '../../operator/verify';
import { describeOnPostgres } from '../../testing/databases';
import { pointsOf, scoring } from '../../testing/games';
import { behindPgBouncer, behindSelfSignedTls, PGBOUNCER } from '../../testing/postgres-fronts';
import { openTestDatabase, startTestServer } from '../../testing/test-server';
import { accountLock } from './database';

/** Eight players send at once, each to both instances, while both are read. */
async function expectOneServer(data) {
  const servers = [await startTestServer(data), await startTestServer(data)];
  const best = await Promise.all(
    range(8).map(async (number) => {
      const player = await servers[number % 2].signUp(`Player ${number}`);
      const runs = range(6).map((each) => scoring(`s${number}x${each}`));
      await Promise.all(
        runs.map(async (run, each) => {
          const device = player.at(servers[each % 2].url);
          expect((await device.send(run)).status).toBe(200);
          await device.board('endless');
        }),
      );
      return [player.session.name, Math.max(...runs.map(pointsOf))];
    }),
  );
  const boards = await Promise.all(servers.map((server) => server.board('endless')));
  expect(boards[0]).toEqual(boards[1]);
  expect(boards[0].toSorted()).toEqual(best);
  expect(await verify(await openTestDatabase(data), () => undefined)).toMatchObject({
    runs: 48,
    boardRowsMended: 0,
  });
}

describeOnPostgres('writers', (newData) => {
  it("go ahead while another player's write is open, and only that player waits", async () => {
    const data = await newData();
    const server = await startTestServer(data);
    const [paco, marie] = [await server.signUp('Paco'), await server.signUp('Marie')];
    const db = await openTestDatabase(data);
    const pacosRow = db.sql.selectFrom('accounts').select('id').where('name', '=', 'Paco');
    const { id } = await pacosRow.executeTakeFirstOrThrow();

    let pacosReply;
    await db.write(async () => {
      pacosReply = paco.send(scoring('a'));
      await vi.waitFor(async () => {
        const waiting = await sql`select 1 from pg_locks where not granted`.execute(db.sql);
        expect(waiting.rows).toHaveLength(1);
      }, 60_000);
      expect((await marie.send(scoring('b'))).status).toBe(200);
      expect(await server.board('endless')).toEqual([['Marie', pointsOf(scoring('b'))]]);
    }, [accountLock(id)]);

    expect((await pacosReply).status).toBe(200);
    expect(await server.board('endless')).toHaveLength(2);
  });

  it('keep the boards of two instances exact', async () => expectOneServer(await newData()));

  it('give a seed to only one of two players who send it at once', async () => {
    const data = await newData();
    const paco = await (await startTestServer(data)).signUp('Paco');
    const marie = await (await startTestServer(data)).signUp('Marie');
    for (const run of range(10).map((number) => scoring(`s${number}`))) {
      const replies = await Promise.all([paco.send(run), marie.send(run)]);
      expect(replies.map(({ outcome }) => outcome).sort()).toEqual(['200 ok', '409 seed_taken']);
    }
  });
});

describeOnPostgres('connecting', (newData) => {
  it('works through PgBouncer', async ({ skip }) => {
    skip(!PGBOUNCER && process.env.REQUIRE_POSTGRES !== '1', 'PgBouncer was not found.');
    const data = await newData();
    await expectOneServer({ ...data, DATABASE_URL: await behindPgBouncer(data.DATABASE_URL) });
  });

  it('says what to do about a self-signed certificate, and both ways work', async () => {
    const data = await newData();
    const { address, certificate } = await behindSelfSignedTls(data.DATABASE_URL);
    const start = (query: string) =>
      startTestServer({ ...data, DATABASE_URL: `${address}?${query}` });

    await expect(start('sslmode=require')).rejects.toThrow(/sslrootcert=FILE.*sslmode=no-verify/);
    for (const query of ['sslmode=no-verify', `sslmode=require&sslrootcert=${certificate}`]) {
      expect((await (await start(query)).get('health')).status).toBe(200);
    }
  });

  it('fails its health check while the database is read-only', async () => {
    const data = await newData();
    await (await startTestServer(data)).stop();
    const readOnly = `${data.DATABASE_URL}&options=-c%20default_transaction_read_only%3Don`;
    const server = await startTestServer({ ...data, DATABASE_URL: readOnly });
    expect((await server.get('leaderboards/endless')).status).toBe(200);
    expect((await server.get('health')).outcome).toBe('503 unavailable');
  });
});
