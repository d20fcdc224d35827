import type { AccountExport, Me } from '@sixfold/api';
import { at, highest, type Records } from '@sixfold/engine';
import {
  bestRecord,
  recordsOf,
  type Run,
  SCORED_MODES,
  type ScoredMode,
  starsByNumber,
  UNLOCKED_LEVEL,
} from '@sixfold/engine/stacks';
import type { Reader } from '../../platform/db/database';
import { readState } from '../../platform/db/state';
import { gameIn, ownRunIn, runIn, runsAsTheyStand } from '../../platform/db/stored-runs';
import { groupBy } from '../../platform/group-by';
import type { Player } from '../../platform/http/handlers';
import { signedOut } from '../../platform/http/refusal';

function isoTime(ms: number): string {
  return new Date(ms).toISOString();
}

async function readRun(sql: Reader, id: number): Promise<Run | null> {
  const row = await sql.selectFrom('runs').selectAll().where('id', '=', id).executeTakeFirst();
  return row ? runIn(row) : null;
}

function bestsIn(records: Records, mode: ScoredMode): NonNullable<Me['records'][ScoredMode]> {
  const bests: Me['records'][ScoredMode] = {};
  for (const tools of [true, false]) {
    const points = records[bestRecord('points', mode, tools)];
    const combo = records[bestRecord('combo', mode, tools)] ?? 0;
    if (points !== undefined) bests[tools ? 'with' : 'without'] = { points, combo };
  }
  return bests;
}

/** The engine's records, in the shape of the route. */
function progressIn(records: Records): Pick<Me, 'unlockedLevel' | 'stars' | 'records'> {
  const bests = SCORED_MODES.map((mode) => [mode, bestsIn(records, mode)] as const);
  return {
    unlockedLevel: records[UNLOCKED_LEVEL] ?? 1,
    stars: { levels: starsByNumber(records, 'level'), puzzles: starsByNumber(records, 'puzzle') },
    records: Object.fromEntries(bests.filter(([, best]) => best.with ?? best.without)),
  };
}

export async function readProfile(sql: Reader, player: Player): Promise<Me> {
  const { epoch } = await readState(sql);
  const rows = await runsAsTheyStand(sql)
    .select([
      'run',
      'game_key',
      'game',
      'mode',
      'status',
      'points',
      'combo',
      'stacks',
      'stars',
      'tools',
    ])
    .where('account', '=', player.id)
    .orderBy('played_at')
    .orderBy('latest')
    .execute();

  const records = highest(
    [...groupBy(rows, (row) => row.game_key).values()].map((ways) =>
      recordsOf(
        gameIn(at(ways, 0)),
        ways.map((way) => ({ ...way, tools: way.tools === 1 })),
      ),
    ),
  );
  const finished = new Set(
    rows.filter((row) => row.status !== 'playing').map((row) => row.game_key),
  );
  const unfinished = rows.findLast((row) => row.mode === 'endless' && !finished.has(row.game_key));
  const endless = unfinished ? await readRun(sql, unfinished.run) : null;

  return { id: player.publicId, name: player.name, epoch, ...progressIn(records), endless };
}

/** All that is held about a player, but for the hashes of the PIN and of the tokens. */
export async function exportAccount(sql: Reader, { id }: Player): Promise<AccountExport> {
  const account = await sql
    .selectFrom('accounts')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(signedOut);
  const sessions = await sql
    .selectFrom('sessions')
    .select('created_at')
    .where('account', '=', id)
    .orderBy('created_at')
    .execute();
  const runs = await runsAsTheyStand(sql)
    .selectAll()
    .where('account', '=', id)
    .orderBy('latest')
    .execute();
  const checkpoints = await sql
    .selectFrom('runs')
    .innerJoin('checkpoints', 'checkpoints.run', 'runs.id')
    .selectAll('checkpoints')
    .where('account', '=', id)
    .orderBy('checkpoints.id')
    .execute();
  const checkpointsByRun = groupBy(checkpoints, ({ run }) => run);

  return {
    version: 1,
    id: account.public_id,
    name: account.name,
    createdAt: isoTime(account.created_at),
    hidden: account.hidden === 1,
    wrongPinsInARow: account.wrong_guesses,
    devices: sessions.map(({ created_at }) => ({ signedInAt: isoTime(created_at) })),
    runs: runs.map((row) => ({
      ...ownRunIn(row),
      checkpoints: (checkpointsByRun.get(row.run) ?? []).map((checkpoint) => ({
        runId: String(checkpoint.id),
        points: checkpoint.points,
        combo: checkpoint.combo,
        stacks: checkpoint.stacks,
        playedAt: isoTime(checkpoint.played_at),
        receivedAt: isoTime(checkpoint.received_at),
      })),
    })),
  };
}
