import type { Writer } from '../../platform/db/database';
import type { CheckpointRow, StandingRow } from '../../platform/db/tables';
import { type Change, changeOf } from './changes';
import { standingsOf } from './standings';

export function isSameStanding(one?: StandingRow, other?: StandingRow): boolean {
  if (!one || !other) return one === other;
  return (Object.keys(one) as (keyof StandingRow)[]).every(
    (column) => one[column] === other[column],
  );
}

export async function dropStanding(
  { sql }: Writer,
  { account, board }: StandingRow,
): Promise<void> {
  await sql
    .deleteFrom('standings')
    .where('account', '=', account)
    .where('board', '=', board)
    .execute();
}

/** Makes a player's rows those that these checkpoints give: none, for one who is hidden or gone. */
export async function replaceStandings(
  writer: Writer,
  account: number,
  checkpoints: readonly CheckpointRow[],
): Promise<Change[]> {
  const ofAccount = writer.sql.selectFrom('standings').selectAll().where('account', '=', account);
  const before = new Map((await ofAccount.execute()).map((row) => [row.board, row]));
  const after = standingsOf(checkpoints);

  const gone = [...before.values()].filter(({ board }) => !after.has(board));
  for (const row of gone) await dropStanding(writer, row);
  const changed = [...after.values()].filter((row) => !isSameStanding(before.get(row.board), row));
  await writer.put('standings', changed);

  return [
    ...gone.map((row) => changeOf(row, row, undefined)),
    ...changed.map((row) => changeOf(row, before.get(row.board), row)),
  ];
}
