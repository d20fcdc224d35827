import type { Writer } from '../../platform/db/database';
import { changeOf, publishChanges } from '../leaderboards/changes';
import { readStandings } from '../leaderboards/store';

/** Sessions, runs, checkpoints and standings go with the account, through their foreign keys. */
export async function deleteAccount(writer: Writer, account: number): Promise<void> {
  const standings = await readStandings(writer.sql, account);
  await writer.sql.deleteFrom('accounts').where('id', '=', account).execute();
  await publishChanges(
    writer,
    standings.map((standing) => changeOf(standing, undefined)),
  );
}
