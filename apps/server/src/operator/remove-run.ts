import { publishChanges, rebuildStandings } from '../modules/leaderboards';
import type { Database, Writer } from '../platform/db/database';
import { takeIds } from '../platform/db/state';
import { gameIn, gameNameOf } from '../platform/db/stored-runs';
import type { RunRow } from '../platform/db/tables';
import { OperatorError } from '../platform/operator-error';

/** Keeps just enough of each run to know it again. For a seeded game, that is the seed. */
export async function barRuns(writer: Writer, runs: readonly RunRow[]): Promise<void> {
  const { firstId } = await takeIds(writer, runs.length);
  const removals = runs.map((run, index) => {
    const game = gameIn(run);
    const actions = 'seed' in game ? '' : run.actions;
    return { id: firstId + index, game: gameNameOf(game), account: run.account, actions };
  });
  await writer.put('removals', removals);
}

/**
 * Removes, for good, the run that a leaderboard entry names, and gives its player's nickname.
 * A seeded game goes as a whole, with every way that it went.
 */
export function removeRun(db: Database, runId: number): Promise<string> {
  return db.write(async (writer) => {
    const { sql } = writer;
    const run = await sql
      .selectFrom('checkpoints')
      .innerJoin('runs', 'runs.id', 'checkpoints.run')
      .innerJoin('accounts', 'accounts.id', 'runs.account')
      .selectAll('runs')
      .select('name')
      .where('checkpoints.id', '=', runId)
      .executeTakeFirstOrThrow(() => new OperatorError(`There is no run ${runId}.`));

    await barRuns(writer, [run]);
    const ofItsGame = sql.deleteFrom('runs').where('game_key', '=', run.game_key);
    await ('seed' in gameIn(run) ? ofItsGame : ofItsGame.where('id', '=', run.id)).execute();
    await publishChanges(writer, await rebuildStandings(writer, run.account, run.mode));
    return run.name;
  });
}
