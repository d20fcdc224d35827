// The log through which every instance keeps its copies of the boards exact.
import type { Reader, Writer } from '../db/database';
import type { StandingRow } from '../db/tables';

/** An instance that is further behind than this loads its boards again. */
export const REVISIONS_KEPT = 2000;

/** What decides a row's rank. */
export type Position = readonly [score: number, since: number];

export type Change = readonly [
  board: string,
  account: number,
  from: Position | null,
  to: Position | null,
];

export function changeOf(before: StandingRow, after: StandingRow | undefined): Change;
export function changeOf(before: StandingRow | undefined, after: StandingRow): Change;
export function changeOf(...rows: [StandingRow | undefined, StandingRow | undefined]): Change {
  const [from = null, to = null] = rows.map(
    (row): Position | undefined => row && [row.score, row.since],
  );
  const { board, account } = (rows[0] ?? rows[1]) as StandingRow;
  return [board, account, from, to];
}

async function nextRevision({ sql }: Writer): Promise<number> {
  const { revision } = await sql
    .updateTable('state')
    .set((state) => ({ revision: state('revision', '+', 1) }))
    .returning('revision')
    .executeTakeFirstOrThrow();
  return revision;
}

export async function publishChanges(writer: Writer, changes: readonly Change[]): Promise<void> {
  if (changes.length === 0) return;
  const { sql } = writer;
  const revision = await nextRevision(writer);
  await sql
    .insertInto('board_changes')
    .values({ revision, changes: JSON.stringify(changes) })
    .execute();
  await sql
    .deleteFrom('board_changes')
    .where('revision', '<=', revision - REVISIONS_KEPT)
    .execute();
}

/** Leaves a gap in the log, which makes every instance load its boards again. */
export async function publishNewBoards(writer: Writer): Promise<void> {
  await nextRevision(writer);
}

/** The changes after one revision and up to another, unless the log has a gap there. */
export async function readChanges(
  sql: Reader,
  after: number,
  upTo: number,
): Promise<Change[] | undefined> {
  if (upTo - after > REVISIONS_KEPT) return undefined;
  const rows = await sql
    .selectFrom('board_changes')
    .select('changes')
    .where('revision', '>', after)
    .where('revision', '<=', upTo)
    .orderBy('revision')
    .execute();
  if (rows.length !== upTo - after) return undefined;
  return rows.flatMap(({ changes }) => JSON.parse(changes) as Change[]);
}
