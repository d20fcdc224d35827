import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import type Sqlite from 'better-sqlite3';
import { sqliteConnection } from '../platform/db/sqlite-library';
import { messageOf, OperatorError } from '../platform/operator-error';

const PREFIX = '.sixfold-';
const SCRATCH_NAME = /^\.sixfold-\w{6}$/;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** A folder is locked well within this of being made. */
const UNLOCKED_FOR_MS = 10_000;

const lockFileIn = (scratch: string): string => path.join(scratch, 'lock');
const remove = (scratch: string): void => rmSync(scratch, { recursive: true, force: true });

/** The system lets go of SQLite's lock however a process ends, which tells work from its remains. */
function lock(scratch: string): Sqlite.Database {
  const connection = sqliteConnection(lockFileIn(scratch), { timeout: 0 });
  try {
    return connection.exec('begin exclusive');
  } catch (error) {
    connection.close();
    throw error;
  }
}

/** Clears away what a command that was killed has left. */
function sweep(folder: string): void {
  for (const name of readdirSync(folder).filter((each) => SCRATCH_NAME.test(each))) {
    const scratch = path.join(folder, name);
    try {
      const isNew = Math.abs(Date.now() - statSync(scratch).mtimeMs) < UNLOCKED_FOR_MS;
      if (isNew && !existsSync(lockFileIn(scratch))) continue;
      lock(scratch).close();
      remove(scratch);
    } catch {
      // It is in use, or another user's.
    }
  }
}

/** Lends the work a private file name inside `folder`, and clears up after it, even on Ctrl+C. */
export async function withScratchFile<Result>(
  folder: string,
  work: (file: string) => Promise<Result>,
): Promise<Result> {
  let scratch: string | undefined;
  let held: Sqlite.Database | undefined;

  function clearUp(): void {
    held?.close();
    if (scratch !== undefined) remove(scratch);
    for (const signal of SIGNALS) process.off(signal, onSignal);
  }
  function onSignal(signal: NodeJS.Signals): void {
    clearUp();
    process.kill(process.pid, signal);
  }
  for (const signal of SIGNALS) process.on(signal, onSignal);

  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    sweep(folder);
    scratch = mkdtempSync(path.join(folder, PREFIX));
    held = lock(scratch);
  } catch (error) {
    clearUp();
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(`Could not write in ${folder}: ${messageOf(error)}.`);
  }
  return work(path.join(scratch, 'copy.db')).finally(clearUp);
}
