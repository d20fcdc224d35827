import type { Me } from '@sixfold/api';
import { highest, type Records } from '@sixfold/engine';
import {
  bestRecord,
  recordsOf,
  type Run,
  SCORED_MODES,
  type ScoredMode,
  starsByNumber,
  UNLOCKED_LEVEL,
} from '@sixfold/engine/stacks';
import { sql as raw } from 'kysely';
import type { Reader } from '../../platform/db/database';
import { inPages } from '../../platform/db/in-pages';
import { readState } from '../../platform/db/state';
import { gameIn, runIn, runsAsTheyStand } from '../../platform/db/stored-runs';
import type { CheckpointRow, RunRow } from '../../platform/db/tables';
import type { Player } from '../../platform/http/handlers';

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

const RUNS_PER_READ = 500;

interface Played extends Pick<RunRow, 'game' | 'mode' | 'latest'>, CheckpointRow {
  /** How many of the ways that a seeded game went used a tool, and came to an end. */
  readonly waysWithTools: number;
  readonly waysEnded: number;
}

/** The player's runs as they stand, a page at a time, so that years of them hold up nobody. */
function runsOf(sql: Reader, account: number): AsyncGenerator<Played[]> {
  const ways = raw`
    from runs as way join checkpoints as last on last.id = way.checkpoint
    where way.game_key = runs.game_key and runs.game_key not like '%/%'`;
  return inPages('latest', (after) =>
    runsAsTheyStand(sql)
      .selectAll('checkpoints')
      .select(['game', 'mode', 'latest'])
      .select(raw<number>`(select count(*) ${ways} and last.tools = 1)`.as('waysWithTools'))
      .select(raw<number>`(select count(*) ${ways} and last.status != 'playing')`.as('waysEnded'))
      .where('runs.account', '=', account)
      .where('latest', '>', after)
      .orderBy('latest')
      .limit(RUNS_PER_READ)
      .execute(),
  );
}

export async function readProfile(sql: Reader, player: Player): Promise<Me> {
  const { epoch } = await readState(sql);
  let records: Records = {};
  let unfinished: Played | undefined;

  for await (const rows of runsOf(sql, player.id)) {
    const ofPage = rows.map((row) =>
      recordsOf(gameIn(row), [{ ...row, tools: row.tools === 1 || row.waysWithTools > 0 }]),
    );
    records = highest([records, ...ofPage]);
    for (const row of rows.filter(({ mode, waysEnded }) => mode === 'endless' && waysEnded === 0)) {
      if (row.played_at >= (unfinished?.played_at ?? -Infinity)) unfinished = row;
    }
  }
  const endless = unfinished ? await readRun(sql, unfinished.run) : null;
  return { id: player.publicId, name: player.name, epoch, ...progressIn(records), endless };
}
