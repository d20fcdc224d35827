import { isDeepStrictEqual } from 'node:util';
import type { Mode } from '@sixfold/engine/stacks';
import type { Reader, Writer } from '../../platform/db/database';
import { gameIn } from '../../platform/db/stored-runs';
import type { StandingRow } from '../../platform/db/tables';
import { groupBy } from '../../platform/group-by';
import type { Score } from './boards';
import { type Change, changeOf } from './changes';
import { type Claim, claimsOf, raise, type Standings, standingsOf } from './standings';

function byBoard(rows: readonly StandingRow[]): Standings {
  return new Map(rows.map((row) => [row.board, row]));
}

export function readStandings(sql: Reader, account: number, mode?: Mode): Promise<StandingRow[]> {
  const all = sql.selectFrom('standings').selectAll().where('account', '=', account);
  return (mode ? all.where('board', 'like', `${mode}/%`) : all).execute();
}

/** A hidden player has none. */
async function readScores(sql: Reader, account: number, mode?: Mode): Promise<Score[]> {
  const all = sql
    .selectFrom('accounts')
    .innerJoin('runs', 'runs.account', 'accounts.id')
    .innerJoin('checkpoints', 'checkpoints.run', 'runs.id')
    .selectAll('checkpoints')
    .select(['account', 'rules', 'game'])
    .where('accounts.id', '=', account)
    .where('hidden', '=', 0)
    .orderBy('checkpoints.id');
  const rows = await (mode ? all.where('mode', '=', mode) : all).execute();
  return rows.map((row) => ({ ...row, game: gameIn(row) }));
}

/** The rows that the claims could raise, and maybe a few more, in one query for each mode. */
async function readClaimed(sql: Reader, claims: readonly Claim[]): Promise<StandingRow[]> {
  const rows: StandingRow[][] = [];
  for (const ofMode of groupBy(claims, ({ board }) => board.mode).values()) {
    const query = sql
      .selectFrom('standings')
      .selectAll()
      .where('account', 'in', [...new Set(ofMode.map(({ score }) => score.account))])
      .where('board', 'in', [...new Set(ofMode.map(({ key }) => key))]);
    rows.push(await query.execute());
  }
  return rows.flat();
}

/** The quick way, for scores that can only raise their players' rows. */
export async function raiseStandings(writer: Writer, scores: readonly Score[]): Promise<Change[]> {
  const allClaims = scores.flatMap(claimsOf);
  if (allClaims.length === 0) return [];
  const held = groupBy(await readClaimed(writer.sql, allClaims), (row) => row.account);
  const raised: StandingRow[] = [];
  const changes: Change[] = [];

  for (const [account, claims] of groupBy(allClaims, ({ score }) => score.account)) {
    const before = byBoard(held.get(account) ?? []);
    const after = new Map(before);
    raise(after, claims);
    for (const [key, standing] of after) {
      if (standing === before.get(key)) continue;
      raised.push(standing);
      changes.push(changeOf(before.get(key), standing));
    }
  }
  await writer.put('standings', raised);
  return changes;
}

/** Works a player's rows out again from their checkpoints, in one mode or in all. */
export async function rebuildStandings(
  writer: Writer,
  account: number,
  mode?: Mode,
): Promise<Change[]> {
  const { sql } = writer;
  const before = byBoard(await readStandings(sql, account, mode));
  const after = standingsOf(await readScores(sql, account, mode));

  const gone = [...before.values()].filter(({ board }) => !after.has(board));
  for (const { board } of gone) {
    await sql
      .deleteFrom('standings')
      .where('account', '=', account)
      .where('board', '=', board)
      .execute();
  }
  const changed = [...after.values()].filter(
    (row) => !isDeepStrictEqual(row, before.get(row.board)),
  );
  await writer.put('standings', changed);

  return [
    ...gone.map((row) => changeOf(row, undefined)),
    ...changed.map((row) => changeOf(before.get(row.board), row)),
  ];
}
