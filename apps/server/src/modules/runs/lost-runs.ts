// A restore loses runs that had ranked. When a device sends one again, it ranks as it did then.
import { createHash } from 'node:crypto';
import { DAY_MS } from '@sixfold/api';
import type { Run } from '@sixfold/engine/stacks';
import type { Reader, Writer } from '../../platform/db/database';
import { inPages } from '../../platform/db/in-pages';
import { readState } from '../../platform/db/state';
import { runIn } from '../../platform/db/stored-runs';
import type { Tables } from '../../platform/db/tables';
import type { Player } from '../../platform/http/handlers';

/** For this long after a restore, a device is believed about a time that left no trace. */
const TRUSTED_MS = 30 * DAY_MS;
const CHECKPOINTS_PER_READ = 100;

/** By id, and by nickname too: an account that is newer than the backup has to be made again. */
function digestsOf({ game, actions }: Run, player: Pick<Player, 'publicId' | 'name'>): string[] {
  return [player.publicId, player.name].map((who) =>
    createHash('sha256')
      .update(JSON.stringify([who, game, actions]))
      .digest('base64url'),
  );
}

/** The last moment that a database knows of. One still to come was a clock's mistake. */
async function lastHeard(sql: Reader, now: number): Promise<number> {
  const run = await sql
    .selectFrom('checkpoints')
    .select(({ fn }) => fn.max<number | null>('received_at').as('time'))
    .where('received_at', '<=', now)
    .executeTakeFirstOrThrow();
  const signIn = await sql
    .selectFrom('sessions')
    .select(({ fn }) => fn.max<number | null>('created_at').as('time'))
    .where('created_at', '<=', now)
    .executeTakeFirstOrThrow();
  return Math.max(run.time ?? 0, signIn.time ?? 0);
}

async function rankedSince(sql: Reader, time: number): Promise<Tables['lost_runs'][]> {
  const lost = new Map<string, number>();
  const pages = inPages('id', (after) =>
    sql
      .selectFrom('checkpoints')
      .innerJoin('runs', 'runs.id', 'checkpoints.run')
      .innerJoin('accounts', 'accounts.id', 'runs.account')
      .select(['checkpoints.id', 'length', 'received_at', 'rules', 'game', 'actions'])
      .select(['public_id as publicId', 'name'])
      .where('received_at', '>=', time)
      .where('board', 'is not', null)
      .where('checkpoints.id', '>', after)
      .orderBy('checkpoints.id')
      .limit(CHECKPOINTS_PER_READ)
      .execute(),
  );
  for await (const rows of pages) {
    for (const row of rows) {
      for (const digest of digestsOf(runIn(row), row)) lost.set(digest, row.received_at);
    }
  }
  return [...lost].map(([digest, received_at]) => ({ digest, received_at }));
}

/**
 * Looks at what a backup is about to replace, and gives the work that records the loss afterwards.
 * If the present data grew out of the backup, it says exactly what had ranked.
 */
export async function surveyLoss(
  backup: Reader,
  present: Reader,
  now: number,
): Promise<(writer: Writer) => Promise<void>> {
  const backedUp = await lastHeard(backup, now);
  const isSequel = (await readState(present)).epoch === (await readState(backup)).epoch;
  const lostRuns = isSequel ? await rankedSince(present, backedUp) : [];
  const lost_from = Math.max(backedUp, isSequel ? await lastHeard(present, now) : 0);

  return async (writer) => {
    await writer.put('lost_runs', lostRuns);
    await writer.put('gaps', [{ lost_from, lost_until: now }]);
  };
}

/** When a run may have arrived before, if a restore has lost it. */
export async function firstArrival(
  sql: Reader,
  { run, player, playedAt, now }: { run: Run; player: Player; playedAt: number; now: number },
): Promise<number | undefined> {
  const gaps = await sql.selectFrom('gaps').selectAll().orderBy('lost_from').execute();
  if (gaps.length === 0) return undefined;

  const known = await sql
    .selectFrom('lost_runs')
    .select('received_at')
    .where('digest', 'in', digestsOf(run, player))
    .executeTakeFirst();
  if (known) return known.received_at;
  const gap = gaps.find(
    ({ lost_until }) => playedAt <= lost_until && now <= lost_until + TRUSTED_MS,
  );
  return gap && Math.max(playedAt, gap.lost_from);
}
