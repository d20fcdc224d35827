// Keeps runs that a moderator took off the boards from coming back.
import { at, continues } from '@sixfold/engine';
import type { Run } from '@sixfold/engine/stacks';
import { sql as raw } from 'kysely';
import type { Reader, Writer } from '../../platform/db/database';
import { unpackActions } from '../../platform/db/packed-actions';
import { gameIn, gameNameOf } from '../../platform/db/stored-runs';
import type { RunRow, Tables } from '../../platform/db/tables';
import { groupBy } from '../../platform/group-by';

/** Two people who play one Daily by themselves have parted ways long before this. */
const SAME_OPENING = 10;
/** The same, for a run that is nothing but the start of another. */
const SAME_START = 4;

export interface Bar extends Omit<Tables['removals'], 'id'> {
  /** The run is a hidden player's, who may go on sending it. */
  readonly sparesOwner?: true;
}

/** Keeps just enough of each run to know it again. For a seeded game, that is the seed. */
export async function barRuns(writer: Writer, runs: readonly RunRow[]): Promise<void> {
  const ids = await writer.takeIds(runs.length);
  const removals = runs.map((run, index) => {
    const game = gameIn(run);
    const actions = 'seed' in game ? '' : unpackActions(run.actions);
    return { id: at(ids, index), game: gameNameOf(game), account: run.account, actions };
  });
  await writer.put('removals', removals);
}

/** A seed stays its owner's, but anyone could send a hidden player's Daily as their own. */
async function hiddenRunsOf(sql: Reader, daily: string): Promise<Bar[]> {
  const keys = sql
    .selectFrom('accounts')
    .select(raw<string>`${`${daily}/`} || cast(id as text)`.as('key'))
    .where('hidden', '=', raw.lit(1));
  const rows = await sql
    .selectFrom('runs')
    .select(['account', 'actions'])
    .where('game_key', 'in', keys)
    .execute();
  return rows.map(({ account, actions }) => ({
    game: daily,
    account,
    actions: unpackActions(actions),
    sparesOwner: true,
  }));
}

/** The bars on these runs' games, by `gameNameOf`. */
export async function readBars(sql: Reader, runs: readonly Run[]): Promise<Map<string, Bar[]>> {
  const namesOf = (some: readonly Run[]): string[] => [
    ...new Set(some.map(({ game }) => gameNameOf(game))),
  ];
  const removals = sql.selectFrom('removals').selectAll().where('game', 'in', namesOf(runs));
  const bars: Bar[][] = [await removals.execute()];
  for (const daily of namesOf(runs.filter(({ game }) => game.mode === 'daily'))) {
    bars.push(await hiddenRunsOf(sql, daily));
  }
  return groupBy(bars.flat(), ({ game }) => game);
}

/** Times and giving up are left out, since changing those makes no other game. */
function openingOf(actions: string): string[] {
  return actions
    .split(' ', SAME_OPENING)
    .map((action) => action.replace(/@\d+$/, ''))
    .filter((action) => action !== 'e');
}

function isCopyOf(actions: string, original: string): boolean {
  const opening = openingOf(actions);
  return (
    opening.length >= SAME_START && continues(openingOf(original).join(' '), opening.join(' '))
  );
}

/**
 * A removed seed is barred altogether. A removed attempt is barred to its player at any length,
 * and what opens like a barred attempt at a Daily is barred to everyone.
 */
export function isBarredBy(account: number, { game, actions }: Run, bar: Bar): boolean {
  if ('seed' in game) return true;
  const isOwn = bar.account === account;
  if (isOwn && bar.sparesOwner) return false;
  if (isOwn && (continues(actions, bar.actions) || continues(bar.actions, actions))) return true;
  return game.mode === 'daily' && isCopyOf(actions, bar.actions);
}
