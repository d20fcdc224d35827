import { createHash, randomBytes } from 'node:crypto';
import type { Session } from '@sixfold/api';
import { compiledOnce } from '../../platform/db/compiled-once';
import type { Reader, Writer } from '../../platform/db/database';
import { readState } from '../../platform/db/state';
import type { AccountRow } from '../../platform/db/tables';
import type { Player } from '../../platform/http/handlers';
import { accountDeleted, signedOut } from '../../platform/http/refusal';

const MOST_DEVICES = 100;

/** A token has 256 random bits, so a fast hash with no salt is enough. */
function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

const playersWith = compiledOnce((sql, tokenHash: string) =>
  sql
    .selectFrom('sessions')
    .innerJoin('accounts', 'accounts.id', 'sessions.account')
    .select(['id', 'public_id as publicId', 'name', 'token_hash as tokenHash'])
    .where('token_hash', '=', tokenHash),
);

/** Refuses an unknown token. One that a restored backup merely lacks is not called deleted. */
export async function playerWith(sql: Reader, token: string): Promise<Player> {
  const tokenHash = hashOf(token);
  const [player] = await playersWith(sql, tokenHash);
  if (player) return player;
  const deleted = await sql
    .selectFrom('deleted_sessions')
    .select('deleted_at')
    .where('token_hash', '=', tokenHash)
    .executeTakeFirst();
  throw deleted ? accountDeleted() : signedOut();
}

/** Signs a device in. Past the most devices that an account may have, the oldest is signed out. */
export async function openSession(
  writer: Writer,
  account: Pick<AccountRow, 'id' | 'public_id' | 'name'>,
  now: number,
): Promise<Session> {
  const { sql } = writer;
  const newest = sql
    .selectFrom('sessions')
    .select('token_hash')
    .where('account', '=', account.id)
    .orderBy('created_at', 'desc')
    .limit(MOST_DEVICES - 1);
  await sql
    .deleteFrom('sessions')
    .where('account', '=', account.id)
    .where('token_hash', 'not in', newest)
    .execute();

  const token = randomBytes(32).toString('base64url');
  await writer.put('sessions', [
    { token_hash: hashOf(token), account: account.id, created_at: now },
  ]);
  const { epoch } = await readState(sql);
  return { id: account.public_id, name: account.name, token, epoch };
}

/** @param ifGone the refusal for an account that was deleted meanwhile */
export function readAccount(sql: Reader, id: number, ifGone = signedOut): Promise<AccountRow> {
  return sql
    .selectFrom('accounts')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(ifGone);
}
