import { existsSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import type Sqlite from 'better-sqlite3';
import { sqliteConnection } from '../platform/db/sqlite-library';
import { messageOf, OperatorError } from '../platform/operator-error';

function reading<Result>(file: string, read: (connection: Sqlite.Database) => Result): Result {
  const connection = sqliteConnection(file, { readonly: true, fileMustExist: true });
  try {
    return read(connection);
  } finally {
    connection.close();
  }
}

/** Copies a SQLite database as of one moment. Unlike `backup()`, this never starts over. */
export async function snapshot(file: string, copy: string): Promise<void> {
  try {
    reading(file, (connection) => connection.prepare('vacuum into ?').run(copy));
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(`Could not copy ${file}: ${messageOf(error)}.`, { cause: error });
  }
  // A signal that came meanwhile is heard only now.
  await pause(1);
}

function faultIn(connection: Sqlite.Database): string | undefined {
  const isOurs =
    connection
      .prepare("select 1 from sqlite_master where name in ('schema_version', 'checkpoints')")
      .all().length === 2;
  if (!isOurs) return 'it holds no Sixfold data';
  const isSound =
    connection.pragma('integrity_check(1)', { simple: true }) === 'ok' &&
    connection.prepare('pragma foreign_key_check').get() === undefined;
  return isSound ? undefined : 'it is damaged';
}

/** Reads all of the file, and refuses it unless it is a whole Sixfold database. */
export function checkSqliteFile(file: string): void {
  if (!existsSync(file)) throw new OperatorError(`There is no file ${file}.`);
  let fault: string | undefined;
  try {
    fault = reading(file, faultIn);
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    fault = messageOf(error);
  }
  if (fault) throw new OperatorError(`${file} cannot be used (${fault}), so nothing was changed.`);
}
