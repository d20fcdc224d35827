import { isDeepStrictEqual } from 'node:util';
import { RuleError } from '@sixfold/engine';
import { dailyRow } from '../modules/daily';
import { publishNewBoards, rebuildStandings } from '../modules/leaderboards';
import { outcomesAt } from '../modules/runs';
import type { Database, Reader } from '../platform/db/database';
import { runIn } from '../platform/db/stored-runs';
import type { AccountRow, CheckpointRow, RunRow } from '../platform/db/tables';
import { groupBy } from '../platform/group-by';

export interface Verification {
  runs: number;
  /** Stored scores that differed from their replay, and were put right. */
  scoresMended: number;
  boardRowsMended: number;
  /** What could not be put right, and was left as it is. */
  readonly faults: string[];
}

/** The checkpoints whose stored outcome is wrong, with the right one. */
function mended(run: RunRow, checkpoints: readonly CheckpointRow[]): CheckpointRow[] {
  const outcomes = outcomesAt(
    runIn(run),
    checkpoints.map(({ length }) => length),
  );
  return checkpoints.flatMap((stored) => {
    const outcome = outcomes.get(stored.length);
    if (!outcome) throw new RuleError('cut-run', 'Its actions are not those that were sent.');
    const right = { ...stored, ...outcome };
    return isDeepStrictEqual(stored, right) ? [] : [right];
  });
}

/** Replays without the write lock, so that a running server is held up only for the writing. */
async function verifyPlayer(
  db: Database,
  { id, name }: Pick<AccountRow, 'id' | 'name'>,
  report: Verification,
): Promise<void> {
  // Read first: a run can only grow meanwhile, and so still holds each of these.
  const checkpoints = await db.sql
    .selectFrom('runs')
    .innerJoin('checkpoints', 'checkpoints.run', 'runs.id')
    .selectAll('checkpoints')
    .where('account', '=', id)
    .execute();
  const checkpointsByRun = groupBy(checkpoints, ({ run }) => run);
  const runs = await db.sql.selectFrom('runs').selectAll().where('account', '=', id).execute();

  const corrections = runs.flatMap((run) => {
    try {
      return mended(run, checkpointsByRun.get(run.id) ?? []);
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      report.faults.push(`Run ${run.latest} of ${name} does not replay. ${error.message}`);
      return [];
    }
  });

  const changes = await db.write(async (writer) => {
    for (const checkpoint of corrections) {
      await writer.sql
        .updateTable('checkpoints')
        .set(checkpoint)
        .where('id', '=', checkpoint.id)
        .execute();
    }
    const rebuilt = await rebuildStandings(writer, id);
    // What a running server holds in memory may be neither the wrong rows nor the right ones.
    if (rebuilt.length > 0) await publishNewBoards(writer);
    return rebuilt;
  });
  report.runs += runs.length;
  report.scoresMended += corrections.length;
  report.boardRowsMended += changes.length;
}

async function dailyFaults(sql: Reader): Promise<string[]> {
  const stored = await sql.selectFrom('dailies').selectAll().orderBy('date').execute();
  return stored
    .filter((row) => !isDeepStrictEqual(row, dailyRow(row.date)))
    .map(({ date }) => `The stored Daily of ${date} is not the one that the rules give.`);
}

/** Replays every stored run, and rebuilds the leaderboards from them. */
export async function verify(
  db: Database,
  onProgress: (playersDone: number, players: number) => void,
): Promise<Verification> {
  const report = {
    runs: 0,
    scoresMended: 0,
    boardRowsMended: 0,
    faults: await dailyFaults(db.sql),
  };
  const players = await db.sql
    .selectFrom('accounts')
    .select(['id', 'name'])
    .orderBy('id')
    .execute();
  for (const [index, player] of players.entries()) {
    await verifyPlayer(db, player, report);
    onProgress(index + 1, players.length);
  }
  return report;
}
