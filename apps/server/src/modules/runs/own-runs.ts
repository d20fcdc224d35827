import { type CheckedRequest, RUNS_PER_PAGE, type RunsPage } from '@sixfold/api';
import { type Mode, MODES } from '@sixfold/engine/stacks';
import type { Reader } from '../../platform/db/database';
import { readState } from '../../platform/db/state';
import { ownRunIn, runsAsTheyStand } from '../../platform/db/stored-runs';
import type { Player } from '../../platform/http/handlers';
import { Refusal } from '../../platform/http/refusal';

/** A page ends with the run that takes it past this many characters of actions. */
const FULL_PAGE_CHARACTERS = 500_000;

const FIRST_RELEASE_MODES: readonly Mode[] = [
  'level',
  'endless',
  'counted',
  'survival',
  'chrono',
  'daily',
  'puzzle',
];

/**
 * A cursor is an epoch and a run's `latest`. A player's ids rise in the order of commits, so nothing
 * can later appear behind one. After a restore ids are used again, and paging starts over.
 */
function idIn(cursor: string, epoch: string): number {
  if (cursor === '') return 0;
  const [, cursorEpoch, id] = /^(\w+)\.(\d{1,15})$/.exec(cursor) ?? [];
  if (id === undefined)
    throw new Refusal('malformed', 'query.after: Give the "next" of an earlier page.');
  return cursorEpoch === epoch ? Number(id) : 0;
}

export async function readOwnRuns(
  sql: Reader,
  player: Player,
  { after: cursor = '', modes }: CheckedRequest<'readOwnRuns'>['query'],
): Promise<RunsPage> {
  const { epoch } = await readState(sql);
  const after = idIn(cursor, epoch);
  const waiting = runsAsTheyStand(sql)
    .where('runs.account', '=', player.id)
    .where('mode', 'in', modes === 'all' ? MODES : FIRST_RELEASE_MODES)
    .where('latest', '>', after)
    .orderBy('latest');

  const sizes = await waiting
    .select(['latest', 'length'])
    .limit(RUNS_PER_PAGE + 1)
    .execute();
  let last = after;
  let characters = 0;
  for (const { latest, length } of sizes.slice(0, RUNS_PER_PAGE)) {
    if (characters > FULL_PAGE_CHARACTERS) break;
    characters += length;
    last = latest;
  }

  const rows = await waiting.selectAll().where('latest', '<=', last).execute();
  const more = sizes.some(({ latest }) => latest > last);
  return { runs: rows.map(ownRunIn), next: `${epoch}.${last}`, more, name: player.name, epoch };
}
