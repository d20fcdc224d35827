import { existsSync } from 'node:fs';
import type { Database } from '../platform/db/database';
import { isDatabaseFailure } from '../platform/db/failures';
import { type DataSettings, openDatabase, sqliteFile } from '../platform/db/open';
import { Refusal } from '../platform/http/refusal';
import { messageOf, OperatorError } from '../platform/operator-error';

/** A mistyped DATA_DIR should be said, and not answered with a new, empty database. */
export function existingSqliteFile(settings: DataSettings): string {
  const file = sqliteFile(settings);
  if (existsSync(file)) return file;
  throw new OperatorError(`There is no database at ${file}: check DATA_DIR.`);
}

/** Closes the database after the work, and puts its failures in words for the operator. */
export async function using<Result>(
  opening: Promise<Database>,
  work: (db: Database) => Promise<Result>,
): Promise<Result> {
  const db = await opening;
  try {
    return await work(db);
  } catch (error) {
    if (error instanceof Refusal) throw new OperatorError(error.message);
    if (!isDatabaseFailure(error)) throw error;
    throw new OperatorError(`The database failed: ${messageOf(error)}.`, { cause: error });
  } finally {
    await db.close();
  }
}

export async function withDatabase<Result>(
  settings: DataSettings,
  work: (db: Database) => Promise<Result>,
): Promise<Result> {
  if (settings.databaseUrl === undefined) existingSqliteFile(settings);
  return using(openDatabase(settings), work);
}
