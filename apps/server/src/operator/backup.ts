import { chmodSync, closeSync, fsyncSync, openSync, renameSync, statSync } from 'node:fs';
import path from 'node:path';
import { sql } from 'kysely';
import { secretFile } from '../modules/accounts';
import { openSqlite } from '../open-database';
import { sqliteFile } from '../platform/data-folder';
import { connectToSqlite } from '../platform/db/sqlite';
import { OperatorError } from '../platform/operator-error';
import type { DataSettings } from '../platform/settings';
import { type Contents, contentsOf, copyData } from './copy';
import { withScratchFile } from './scratch';
import { snapshot } from './snapshot';
import { existingSqliteFile, refuseStaleFile, using, withDatabase } from './with-database';

function refuseToOverwrite(settings: DataSettings, file: string, force: boolean): void {
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found) return;
  if (!found.isFile()) throw new OperatorError(`${file} is not a file: name one to write.`);

  const live = [sqliteFile(settings), `${sqliteFile(settings)}-wal`, secretFile(settings)];
  const isLive = live.some((name) => {
    const other = statSync(name, { throwIfNoEntry: false });
    return other?.ino === found.ino && other.dev === found.dev;
  });
  if (isLive) throw new OperatorError(`${file} is the live data: name another file.`);
  if (found.size > 0 && !force) {
    throw new OperatorError(`${file} exists: name another file, or add --force to replace it.`);
  }
}

function copyFromPostgres(settings: DataSettings, copy: string): Promise<void> {
  return withDatabase(settings, (source) =>
    using(openSqlite(copy), async (target) => {
      const atOneMoment = source.sql.transaction().setIsolationLevel('repeatable read');
      await atOneMoment.execute((reader) => target.write((writer) => copyData(reader, writer)));
      // A backup is one file, with no write-ahead log beside it.
      await sql`pragma journal_mode = delete`.execute(target.sql);
    }),
  );
}

function flush(file: string): void {
  const descriptor = openSync(file, 'r+');
  fsyncSync(descriptor);
  closeSync(descriptor);
}

/** Writes a SQLite file, from either kind of database. It gets its name only once it is whole. */
export async function backup(
  settings: DataSettings,
  file: string,
  { force = false } = {},
): Promise<Contents> {
  refuseStaleFile(settings);
  refuseToOverwrite(settings, file, force);
  return withScratchFile(path.dirname(file), async (copy) => {
    if (settings.databaseUrl === undefined) await snapshot(existingSqliteFile(settings), copy);
    else await copyFromPostgres(settings, copy);

    const contents = await using(Promise.resolve(connectToSqlite(copy)), (db) =>
      contentsOf(db.sql),
    );
    chmodSync(copy, 0o600);
    flush(copy);
    renameSync(copy, file);
    return contents;
  });
}
