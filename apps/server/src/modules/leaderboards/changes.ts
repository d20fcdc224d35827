// The log through which every instance keeps its copies of the boards exact.
import { at } from '@sixfold/engine';
import { compiledOnce } from '../../platform/db/compiled-once';
import type { Reader, Writer } from '../../platform/db/database';
import type { StandingRow } from '../../platform/db/tables';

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

const raiseRevision = compiledOnce((sql) =>
  sql
    .updateTable('state')
    .set((state) => ({ revision: state('revision', '+', state.lit(1)) }))
    .returning('revision'),
);
const addRevision = compiledOnce((sql, revision: number, changes: string) =>
  sql.insertInto('board_changes').values({ revision, changes }),
);
const dropRevisionsUpTo = compiledOnce((sql, revision: number) =>
  sql.deleteFrom('board_changes').where('revision', '<=', revision),
);
const revisionsBetween = compiledOnce((sql, after: number, upTo: number) =>
  sql
    .selectFrom('board_changes')
    .select('changes')
    .where('revision', '>', after)
    .where('revision', '<=', upTo)
    .orderBy('revision'),
);

export async function publishChanges({ sql }: Writer, changes: readonly Change[]): Promise<void> {
  if (changes.length === 0) return;
  const { revision } = at(await raiseRevision(sql), 0);
  await addRevision(sql, revision, JSON.stringify(changes));
  await dropRevisionsUpTo(sql, revision - REVISIONS_KEPT);
}

/** Leaves a gap in the log, which makes every instance load its boards again. */
export async function publishNewBoards({ sql }: Writer): Promise<void> {
  await raiseRevision(sql);
}

/** The changes after one revision and up to another, unless the log has a gap there. */
export async function readChanges(
  sql: Reader,
  after: number,
  upTo: number,
): Promise<Change[] | undefined> {
  if (upTo - after > REVISIONS_KEPT) return undefined;
  const rows = await revisionsBetween(sql, after, upTo);
  if (rows.length !== upTo - after) return undefined;
  return rows.flatMap(({ changes }) => JSON.parse(changes) as Change[]);
}
