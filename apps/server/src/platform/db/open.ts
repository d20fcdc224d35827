import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { messageOf, OperatorError } from '../operator-error';
import type { Settings } from '../settings';
import type { Database } from './database';
import { migrate } from './migrate';
import { connectToPostgres } from './postgres';
import { connectToSqlite } from './sqlite';

export type DataSettings = Pick<Settings, 'dataDir' | 'databaseUrl' | 'secret'>;

const SERVING_SILENCE_MS = 20_000;

export function sqliteFile({ dataDir }: Pick<Settings, 'dataDir'>): string {
  return path.join(dataDir, 'sixfold.db');
}

async function open(name: string, connect: () => Database): Promise<Database> {
  let db: Database | undefined;
  try {
    db = connect();
    await migrate(db);
    return db;
  } catch (error) {
    await db?.close();
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(`Could not open ${name}: ${messageOf(error)}.`, { cause: error });
  }
}

export function openSqlite(file: string): Promise<Database> {
  return open(file, () => {
    mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
    return connectToSqlite(file);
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
  if (settings.databaseUrl === undefined) return db;
  await db.close();
  return connectToPostgres(settings.databaseUrl, SERVING_SILENCE_MS);
}
