import { sql as raw } from 'kysely';
import { accountNamed, deleteAccount, freeName, nameKey } from '../modules/accounts';
import { changeOf, publishChanges, readStandings, rebuildStandings } from '../modules/leaderboards';
import type { Database, Reader } from '../platform/db/database';
import { gameNameOf, gameIn, runsAsTheyStand } from '../platform/db/stored-runs';
import type { AccountRow } from '../platform/db/tables';
import { OperatorError } from '../platform/operator-error';
import { barRuns } from './remove-run';

export const MOST_LISTED = 100;

export interface PlayerSummary {
  readonly name: string;
  readonly createdAt: number;
  readonly runs: number;
  readonly hidden: boolean;
}

export interface RunSummary {
  readonly id: number;
  readonly mode: string;
  readonly game: string;
  readonly points: number;
  readonly combo: number;
  readonly playedAt: number;
}

async function playerNamed(sql: Reader, name: string): Promise<AccountRow> {
  const account = await accountNamed(sql, name);
  if (account) return account;
  throw new OperatorError(`There is no player named ${JSON.stringify(name)}.`);
}

/** The players whose nicknames hold the text, newest first. */
export async function findPlayers({ sql }: Database, text: string): Promise<PlayerSummary[]> {
  const pattern = `%${nameKey(text).replace(/[!%_]/g, '!$&')}%`;
  const rows = await sql
    .selectFrom('accounts')
    .select(['name', 'created_at as createdAt', 'hidden'])
    .select(raw<number>`(select count(*) from runs where account = accounts.id)`.as('runs'))
    .where(raw<boolean>`name_key like ${pattern} escape '!'`)
    .orderBy('id', 'desc')
    .limit(MOST_LISTED)
    .execute();
  return rows.map((row) => ({ ...row, hidden: row.hidden === 1 }));
}

/** A player's runs, those with the most points first. */
export async function listRuns({ sql }: Database, name: string): Promise<RunSummary[]> {
  const { id } = await playerNamed(sql, name);
  const rows = await runsAsTheyStand(sql)
    .select(['latest as id', 'mode', 'game', 'points', 'combo', 'played_at as playedAt'])
    .where('account', '=', id)
    .orderBy('points', 'desc')
    .orderBy('latest')
    .limit(MOST_LISTED)
    .execute();
  return rows.map((row) => ({ ...row, game: gameNameOf(gameIn(row)) }));
}

/** Gives the new nickname as it is kept. Devices stay signed in. */
export function renamePlayer(db: Database, name: string, newName: string): Promise<string> {
  return db.write(async (writer) => {
    const { id } = await playerNamed(writer.sql, name);
    const columns = await freeName(writer.sql, newName, id);
    await writer.sql.updateTable('accounts').set(columns).where('id', '=', id).execute();
    // No row moves, but the cached boards that show the old nickname have to be read again.
    const standings = await readStandings(writer.sql, id);
    await publishChanges(
      writer,
      standings.map((row) => changeOf(row, row)),
    );
    return columns.name;
  });
}

/** A hidden player keeps their account and progress, but is on no board. */
export function setHidden(db: Database, name: string, hidden: boolean): Promise<void> {
  return db.write(async (writer) => {
    const account = await playerNamed(writer.sql, name);
    await writer.put('accounts', [{ ...account, hidden: hidden ? 1 : 0 }]);
    await publishChanges(writer, await rebuildStandings(writer, account.id));
  });
}

/** Their runs are barred too, or their device would bring them back under a new nickname. */
export function deletePlayer(db: Database, name: string): Promise<void> {
  return db.write(async (writer) => {
    const { id } = await playerNamed(writer.sql, name);
    await barRuns(
      writer,
      await writer.sql.selectFrom('runs').selectAll().where('account', '=', id).execute(),
    );
    await deleteAccount(writer, id, Date.now());
  });
}
