import { isDeepStrictEqual } from 'node:util';
import type { Mode } from '@sixfold/engine/stacks';
import type { Reader, Writer } from '../db/database';
import { gameIn } from '../db/stored-runs';
import type { StandingRow } from '../db/tables';
import { groupBy } from '../group-by';
import type { Score } from './boards';
import { type Change, changeOf } from './changes';
import { claimsOf, raise, type Standings, standingsOf } from './standings';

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

/** The quick way, for scores that can only raise their players' rows. */
export async function raiseStandings(writer: Writer, scores: readonly Score[]): Promise<Change[]> {
  const raised: StandingRow[] = [];
  const changes: Change[] = [];

  for (const [account, ownScores] of groupBy(scores, (score) => score.account)) {
    const claims = ownScores.flatMap(claimsOf);
    if (claims.length === 0) continue;
    const before = byBoard(
      await writer.sql
        .selectFrom('standings')
        .selectAll()
        .where('account', '=', account)
        .where('board', 'in', [...new Set(claims.map(({ key }) => key))])
        .execute(),
    );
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
