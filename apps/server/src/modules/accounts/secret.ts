import { createHmac, randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Database } from '../../platform/db/database';
import { readState } from '../../platform/db/state';
import { messageOf, OperatorError } from '../../platform/operator-error';
import type { DataSettings } from '../../platform/settings';

export function secretFile({ dataDir }: DataSettings): string {
  return path.join(dataDir, 'secret');
}

/** Tells one secret from another without giving either away. */
export function checkOf(secret: string): string {
  return createHmac('sha256', secret).update('secret check').digest('base64url');
}

/** The secret from the environment, or else the one kept beside the data. */
export function knownSecret(settings: DataSettings): string | undefined {
  if (settings.secret !== undefined) return settings.secret;
  const file = secretFile(settings);
  try {
    return (existsSync(file) && readFileSync(file, 'utf8').trim()) || undefined;
  } catch (error) {
    throw new OperatorError(`Could not read SECRET from ${file}: ${messageOf(error)}.`);
  }
}

function makeSecret(settings: DataSettings): string {
  const secret = randomBytes(32).toString('base64url');
  const file = secretFile(settings);
  try {
    mkdirSync(settings.dataDir, { recursive: true, mode: 0o700 });
    writeFileSync(`${file}.new`, `${secret}\n`, { mode: 0o600, flush: true });
    renameSync(`${file}.new`, file);
  } catch (error) {
    throw new OperatorError(`Could not keep a new SECRET in ${file}: ${messageOf(error)}.`);
  }
  return secret;
}

/**
 * Gives the database's secret, binding one to it at the first start. With any other, every PIN
 * would seem wrong. The write lock lets only one of several new instances make it.
 */
export function settleSecret(db: Database, settings: DataSettings): Promise<string> {
  return db.write(async ({ sql }) => {
    const { secret_check } = await readState(sql);
    const known = knownSecret(settings);
    if (secret_check === null) {
      const secret = known ?? makeSecret(settings);
      await sql
        .updateTable('state')
        .set({ secret_check: checkOf(secret) })
        .execute();
      return secret;
    }
    if (known !== undefined && checkOf(known) === secret_check) return known;

    const cause =
      known === undefined ? 'is missing' : 'is not the one that this database was made with';
    throw new OperatorError(
      `SECRET ${cause}: set it to the database's own, or put that in ${secretFile(settings)}.`,
    );
  });
}
