import type { Writer } from '../../platform/db/database';
import { changeOf, publishChanges, readStandings } from '../leaderboards';

/** Sessions, runs, checkpoints and standings go with the account, through their foreign keys. */
export async function deleteAccount(writer: Writer, account: number, now: number): Promise<void> {
  const { sql } = writer;
  const standings = await readStandings(sql, account);
  const sessions = await sql
    .selectFrom('sessions')
    .select('token_hash')
    .where('account', '=', account)
    .execute();

  await writer.put(
    'deleted_sessions',
    sessions.map((session) => ({ ...session, deleted_at: now })),
  );
  await sql.deleteFrom('accounts').where('id', '=', account).execute();
  await publishChanges(
    writer,
    standings.map((standing) => changeOf(standing, undefined)),
  );
}
