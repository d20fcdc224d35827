import { existsSync } from 'node:fs';
import { openDatabase } from '../open-database';
import { movedNote, sqliteFile } from '../platform/data-folder';
import type { Database } from '../platform/db/database';
import { adviceOn, isDatabaseFailure } from '../platform/db/failures';
import { Refusal } from '../platform/http/refusal';
import { messageOf, OperatorError } from '../platform/operator-error';
import type { DataSettings } from '../platform/settings';

/** A command that was run without the service's settings would work on the file that was left behind. */
export function refuseStaleFile(settings: DataSettings): void {
  if (settings.databaseUrl !== undefined || !existsSync(movedNote(settings))) return;
  throw new OperatorError(
    `The data has moved to PostgreSQL, and ${sqliteFile(settings)} is out of date. Set DATABASE_URL, or add --settings with the service's file. To use the old file, delete ${movedNote(settings)}.`,
  );
}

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
    throw new OperatorError(`The database failed: ${messageOf(error)}.${adviceOn(error)}`, {
      cause: error,
    });
  } finally {
    await db.close();
  }
}

export async function withDatabase<Result>(
  settings: DataSettings,
  work: (db: Database) => Promise<Result>,
): Promise<Result> {
  refuseStaleFile(settings);
  if (settings.databaseUrl === undefined) existingSqliteFile(settings);
  return using(openDatabase(settings), work);
}
