import { existsSync, renameSync } from 'node:fs';
import path from 'node:path';
import { checkOf, knownSecret, secretFile } from '../modules/accounts';
import type { Database, Reader } from '../platform/db/database';
import { type DataSettings, openDatabase, openSqlite, sqliteFile } from '../platform/db/open';
import { newEpoch, readState } from '../platform/db/state';
import { codeOf, OperatorError } from '../platform/operator-error';
import { backup } from './backup';
import { type Contents, contentsOf, copyData, countRows } from './copy';
import { checkSqliteFile, snapshot, withScratchFile } from './snapshot';
import { existingSqliteFile, using } from './with-database';

export interface Restored extends Contents {
  /** Where the data that was replaced has been kept. */
  readonly keptIn: string | undefined;
  /** The server will not start until it is given the secret that goes with the data. */
  readonly needsSecret: boolean;
}

/** Whether the secret is still to be supplied. A wrong one is refused. */
async function lacksSecret(source: Reader, settings: DataSettings): Promise<boolean> {
  const { secret_check } = await readState(source);
  const secret = knownSecret(settings);
  if (secret_check === null) return false;
  if (secret === undefined) return true;
  if (checkOf(secret) === secret_check) return false;
  throw new OperatorError(
    `That data was made with another SECRET, so nothing was changed: set SECRET to its own, or put that in ${secretFile(settings)}.`,
  );
}

function isDamage(error: unknown): boolean {
  return error instanceof Error && /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error.cause));
}

/** Saves what a forced restore is about to replace, if there is anything, and says where. */
async function keepPresentData(settings: DataSettings): Promise<string | undefined> {
  const time = new Date().toISOString().replace(/[:.]/g, '-');
  const kept = path.join(settings.dataDir, `before-restore-${time}.db`);
  try {
    const players = await using(openDatabase(settings), (db) => countRows(db.sql, 'accounts'));
    if (players === 0) return undefined;
    await backup(settings, kept);
  } catch (error) {
    if (!isDamage(error)) throw error;
    const file = sqliteFile(settings);
    for (const suffix of ['', '-wal', '-shm']) {
      if (existsSync(file + suffix)) renameSync(file + suffix, kept + suffix);
    }
  }
  return kept;
}

/** One transaction, so servers that are running see the old data and then the new. */
function replaceData(source: Reader, target: Database, force: boolean): Promise<void> {
  return target.write(async (writer) => {
    if (!force && (await countRows(writer.sql, 'accounts')) > 0) {
      throw new OperatorError(
        'The database already has players, so nothing was changed: add --force to replace them.',
      );
    }
    await copyData(source, writer);
    await writer.sql.updateTable('state').set({ epoch: newEpoch() }).execute();
  });
}

export async function restore(
  settings: DataSettings,
  file: string,
  { force = false } = {},
): Promise<Restored> {
  checkSqliteFile(file);
  // An older backup has to be migrated, which is done to a copy.
  return withScratchFile(settings.dataDir, (copy) => {
    snapshot(file, copy);
    return using(openSqlite(copy), async ({ sql: source }) => {
      const needsSecret = await lacksSecret(source, settings);
      const keptIn = force ? await keepPresentData(settings) : undefined;
      try {
        await using(openDatabase(settings), (target) => replaceData(source, target, force));
      } catch (error) {
        if (force || !isDamage(error)) throw error;
        throw new OperatorError('The present database is damaged: add --force to set it aside.');
      }
      return { ...(await contentsOf(source)), keptIn, needsSecret };
    });
  });
}

/** The SQLite file is left as it is. */
export async function moveToPostgres(
  settings: DataSettings,
  { force = false } = {},
): Promise<Restored> {
  if (settings.databaseUrl === undefined) {
    throw new OperatorError('Set DATABASE_URL to the PostgreSQL database to move to.');
  }
  return restore(settings, existingSqliteFile(settings), { force });
}
