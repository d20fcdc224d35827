// The folder that DATA_DIR names, and the files that Sixfold keeps in it.
import { existsSync, lchownSync, lstatSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { OperatorError } from './operator-error';

interface Place {
  readonly dataDir: string;
}

export function sqliteFile({ dataDir }: Place): string {
  return path.join(dataDir, 'sixfold.db');
}

/** Only a shell takes them off: Docker's `--env-file` and Windows' `set` leave them in. */
export function withoutQuotes(value: string): string {
  return /^(["'])(.+)\1$/.exec(value)?.[2] ?? value;
}

/** Reads quotes and `~` as a shell would, but never walks away from data that was stored without that. */
export function meantFolder(written: string): string {
  const unquoted = withoutQuotes(written);
  const literal = path.resolve(written);
  const meant = path.resolve(unquoted.replace(/^~(?=$|[\\/])/, homedir));
  const hasData = (dataDir: string): boolean => existsSync(sqliteFile({ dataDir }));
  const found = `DATA_DIR is ${JSON.stringify(written)}`;

  if (hasData(literal)) {
    if (literal === meant || !hasData(meant)) return literal;
    throw new OperatorError(
      `${found}, and both ${meant} and ${literal} hold a database: name one.`,
    );
  }
  if (/^(["'$%]|~[^\\/])|["']$/.test(unquoted) && !existsSync(meant)) {
    throw new OperatorError(`${found}, which only a shell could read: write the path in full.`);
  }
  return meant;
}

/** A file that root makes in the service's folder would be one that the service cannot write. */
export function giveToFolderOwner(file: string): void {
  if (process.getuid?.() !== 0) return;
  const { uid, gid } = statSync(path.dirname(file));
  // The folder's owner could have put a link there, to a file that must stay root's.
  const found = lstatSync(file, { throwIfNoEntry: false });
  if (uid !== 0 && found?.uid === 0 && found.nlink === 1) lchownSync(file, uid, gid);
}

export function movedNote({ dataDir }: Place): string {
  return path.join(dataDir, 'moved-to-postgres.txt');
}

/** Says whether the SQLite file here is out of date, so that no command takes it for the live data. */
export function noteMoved(place: Place, hasMoved: boolean): void {
  const note = movedNote(place);
  if (hasMoved === existsSync(note) || !existsSync(sqliteFile(place))) return;
  try {
    if (hasMoved) writeFileSync(note, 'The data is in PostgreSQL.\n', { flag: 'wx' });
    else rmSync(note);
  } catch {
    // On PostgreSQL the folder need not be writable.
  }
}
