import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { sql } from 'kysely';
import { looseKey } from './modules/accounts';
import { reworkRuns } from './modules/runs';
import { giveToFolderOwner, sqliteFile } from './platform/data-folder';
import type { Database, Writer } from './platform/db/database';
import { adviceOn } from './platform/db/failures';
import { checkingWrites } from './platform/db/health';
import { inPages } from './platform/db/in-pages';
import { migrate } from './platform/db/migrate';
import { connectToPostgres } from './platform/db/postgres';
import { connectToSqlite } from './platform/db/sqlite';
import { messageOf, OperatorError } from './platform/operator-error';
import type { DataSettings } from './platform/settings';

const SERVING_SILENCE_MS = 20_000;
const ACCOUNTS_PER_READ = 1000;

async function reworkAll(writer: Writer): Promise<void> {
  const pages = inPages('id', (after) =>
    writer.sql
      .selectFrom('accounts')
      .selectAll()
      .where('id', '>', after)
      .orderBy('id')
      .limit(ACCOUNTS_PER_READ)
      .execute(),
  );
  for await (const accounts of pages) {
    for (const account of accounts) {
      await reworkRuns(writer, { ...account, name_loose: looseKey(account.name) });
    }
  }
}

/** Gives back the room that a migration freed. If the disk has none to do it in, nothing is lost. */
async function shrink(db: Database): Promise<void> {
  // Under WAL a vacuum would keep the old size of page.
  const steps = [sql`pragma journal_mode = delete`, sql`vacuum`, sql`pragma journal_mode = wal`];
  for (const statement of steps) {
    await statement.execute(db.sql).catch(() => undefined);
  }
}

async function open(name: string, connect: () => Database): Promise<Database> {
  let db: Database | undefined;
  try {
    db = connect();
    if ((await migrate(db, reworkAll)) && db.kind === 'sqlite') await shrink(db);
    return db;
  } catch (error) {
    await db?.close();
    if (error instanceof OperatorError) throw error;
    const fault = `Could not open ${name}: ${messageOf(error)}.`;
    throw new OperatorError(fault + adviceOn(error), { cause: error });
  }
}

export function openSqlite(file: string): Promise<Database> {
  return open(file, () => {
    mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
    const db = connectToSqlite(file);
    for (const suffix of ['', '-wal', '-shm']) giveToFolderOwner(file + suffix);
    return db;
  });
}

/** The database that the settings name, made or brought up to date if need be. */
export function openDatabase(settings: DataSettings): Promise<Database> {
  const { databaseUrl } = settings;
  if (databaseUrl === undefined) return openSqlite(sqliteFile(settings));
  return open('the PostgreSQL database', () => connectToPostgres(databaseUrl));
}

/** A migration may take as long as it needs, but a request is not left waiting on a dead database. */
export async function openForServing(settings: DataSettings): Promise<Database> {
  const db = await openDatabase(settings);
  if (settings.databaseUrl === undefined) return checkingWrites(db);
  await db.close();
  return checkingWrites(connectToPostgres(settings.databaseUrl, SERVING_SILENCE_MS));
}
