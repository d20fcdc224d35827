import { readFileSync, rmSync } from 'node:fs';
import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { openDatabase } from '../../open-database';
import { describeOnBoth, describeOnPostgres, newSqlite } from '../../testing/databases';
import { endless } from '../../testing/games';
import { openTestDatabase, startTestServer } from '../../testing/test-server';
import { sqliteFile } from '../data-folder';
import { readSettings } from '../settings';
import { migrate, schemaVersion } from './migrate';
import { MIGRATIONS } from './migrations';

const noRework = () => Promise.resolve();

describeOnBoth('migrations', (newData) => {
  it('applies all of the steps, or none', async () => {
    const db = await openTestDatabase(await newData());
    const addTable = () => 'create table extra (id integer)';
    await expect(
      migrate(db, noRework, [...MIGRATIONS, addTable, () => 'no such statement']),
    ).rejects.toThrow(/syntax/);
    expect(await schemaVersion(db.kind, db.sql)).toBe(MIGRATIONS.length);

    await migrate(db, noRework, [...MIGRATIONS, addTable]);
    expect(await schemaVersion(db.kind, db.sql)).toBe(MIGRATIONS.length + 1);
  });

  it('refuses a database from a newer version', async () => {
    const data = await newData();
    await migrate(await openTestDatabase(data), noRework, [
      ...MIGRATIONS,
      () => 'create table extra (id integer)',
    ]);
    await expect(startTestServer(data)).rejects.toThrow(/newer Sixfold/);
  });
});

it('leaves a newer SQLite file as it was, to the byte', async () => {
  const settings = readSettings(newSqlite());
  const newer = await openDatabase(settings);
  await newer.sql.updateTable('schema_version').set({ version: 999 }).execute();
  await sql`pragma journal_mode = delete`.execute(newer.sql);
  await newer.close();
  const before = readFileSync(sqliteFile(settings));

  await expect(openDatabase(settings)).rejects.toThrow(/newer Sixfold/);
  expect(readFileSync(sqliteFile(settings)).equals(before)).toBe(true);
});

it('has SQLite flush each commit to the disk, at the first opening and at later ones', async () => {
  const data = newSqlite();
  for (const db of [await openTestDatabase(data), await openTestDatabase(data)]) {
    const { rows } = await db.write((writer) =>
      sql`select * from pragma_synchronous, pragma_journal_mode`.execute(writer.sql),
    );
    expect(rows).toEqual([{ synchronous: 2, journal_mode: 'wal' }]);
  }
});

it('acknowledges nothing once the SQLite file is gone', async () => {
  const server = await startTestServer(newSqlite());
  const paco = await server.signUp('Paco');
  rmSync(sqliteFile(server.settings));
  expect((await paco.send(endless('a'))).outcome).toBe('503 unavailable');
  expect((await server.get('health')).outcome).toBe('503 unavailable');
});

describeOnPostgres('a lost database', (newData, postgres) => {
  it('gives 503 while it is away, and carries on when it is back', async () => {
    const server = await startTestServer(await newData());
    const paco = await server.signUp('Paco');
    await paco.send(endless('a'));
    await (await postgres()).crash();

    for (const reply of [
      await paco.send(endless('b')),
      await server.get('health'),
      await server.get('leaderboards/endless'),
    ]) {
      expect([reply.outcome, reply.headers.get('Retry-After')]).toEqual(['503 unavailable', '10']);
    }
    await (await postgres()).start();
    expect((await paco.send(endless('b'))).status).toBe(200);
    expect((await paco.read('me/runs')).runs).toHaveLength(2);
    expect(await server.board('endless')).toHaveLength(1);
  });

  it('is named at the start in one sentence, without its password', async () => {
    const { DATABASE_URL, ...rest } = await newData();
    const address = DATABASE_URL.replace('sixfold@', 'sixfold:hunter2@').replace(
      '/test',
      '/missing',
    );
    const error = await startTestServer({ ...rest, DATABASE_URL: address }).catch(
      (thrown) => thrown,
    );
    expect(error.message).toMatch(/^Could not open the PostgreSQL database: .*does not exist\.$/);
    expect(error.message).not.toContain('hunter2');
  });
});
