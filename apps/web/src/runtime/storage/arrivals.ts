// Takes in games that were played elsewhere: on another device, before an export, in the first release.
import {
  continues,
  type Definition,
  gameText,
  parseRun,
  replay,
  splitActions,
} from '@sixfold/engine';
import { MODE_TABLE, MODES } from '@sixfold/engine/stacks';
import type { Library } from './library';
import { mergeGames } from './merge';
import { taggedRows, withActions, writeGame } from './rows';
import { type Branch, branchesOf, branchOf, gameId, isUnique, type SavedGame } from './saved-game';
import type { Transaction } from './schema';

/** A game as a file or the server tells it, before its identity here is known. */
export type Arrival = Omit<SavedGame, 'id'> & { readonly id?: string | undefined };

/** Results are never taken on trust: they come from replaying. Throws if the run is illegal. */
export function replayedBranch(
  definition: Definition,
  value: unknown,
  {
    playedAt,
    undoneAt = 0,
    left,
  }: Pick<Branch, 'playedAt' | 'left'> & { undoneAt?: number | undefined },
): Pick<SavedGame, 'kind' | 'rules' | 'game' | 'main'> {
  const { rules, game, actions } = parseRun(definition, value);
  const state = replay(definition, { rules, game, actions });
  const actionCount = splitActions(actions).length;
  const branch = branchOf(definition, state, { actions, actionCount, playedAt, undoneAt });
  const main = left && !branch.over ? { ...branch, left } : branch;
  return { kind: definition.kind, rules, game, main };
}

/** The server has an unfinished run of another mode only if the first release put its game away. */
export function isLeftIfUnfinished(game: Readonly<Record<string, unknown>>): boolean {
  return !MODES.some((mode) => mode === game.mode && MODE_TABLE[mode].countsUnfinished);
}

export const NO_EXTRAS = { others: [], undone: [], msPlayed: 0, notes: {} } as const;

function idOf(arrival: Arrival): string {
  const { id, attempt, main } = arrival;
  if (id !== undefined) return id;
  if (isUnique(arrival)) return gameId(arrival);
  // Two attempts in progress may be alike so far, and then only their times differ.
  return gameId(
    arrival,
    attempt ?? (main.over ? main.actions : `${main.actions}@${main.playedAt}`),
  );
}

/** A second attempt may open like the first, but it does so later. */
function leadsTo(shorter: Branch, longer: Branch): boolean {
  return shorter.playedAt < longer.playedAt && continues(longer.actions, shorter.actions);
}

function hasUndone(game: Arrival, other: Arrival): boolean {
  return game.undone.some(({ actions }) => continues(actions, other.main.actions));
}

function isLinked(held: SavedGame, arrival: Arrival): boolean {
  const { main } = arrival;
  const goesOn = branchesOf(held).some((branch) => leadsTo(branch, main) || leadsTo(main, branch));
  return goesOn || hasUndone(held, arrival) || hasUndone(arrival, held);
}

/** A run that comes with no attempt joins the one that it continues. */
async function attemptToJoin(
  library: Library,
  tx: Transaction,
  arrival: Arrival,
): Promise<SavedGame | undefined> {
  const { owner, rules, game, ranked, attempt, main } = arrival;
  const attempts: SavedGame[] = [];
  for (const row of await library.soundOnly(tx, await taggedRows(tx, owner, gameText(game)))) {
    const mayBeOne = attempt === undefined || (row.attempt === undefined && main.over);
    if (mayBeOne && row.rules === rules && row.ranked === ranked)
      attempts.push(await withActions(tx, row));
  }
  const same = attempts.find((held) =>
    branchesOf(held).some(({ actions }) => actions === main.actions),
  );
  return same ?? attempts.find((held) => attempt === undefined && isLinked(held, arrival));
}

export interface Outcome {
  readonly id: string;
  readonly effect: 'added' | 'changed' | 'none';
}

function linesOf(game: SavedGame): string {
  return branchesOf(game)
    .map(({ actions }) => actions)
    .sort()
    .join();
}

/** @param isOwn whether it was played on this device */
export async function addGame(
  library: Library,
  tx: Transaction,
  arrival: Arrival,
  isOwn = false,
): Promise<Outcome> {
  const id = idOf(arrival);
  let held: SavedGame | undefined = await library.load(tx, arrival.owner, id);
  if (!held && !isUnique(arrival)) held = await attemptToJoin(library, tx, arrival);

  const merged = await writeGame(tx, held, mergeGames(held, { ...arrival, id }, isOwn));
  if (!held) return { id, effect: 'added' };
  return { id: held.id, effect: linesOf(merged) === linesOf(held) ? 'none' : 'changed' };
}

/** All or nothing. No game on the device is ended or replaced by it. */
export async function addGames(library: Library, arrivals: readonly Arrival[]): Promise<Outcome[]> {
  await library.saved();
  const outcomes = await library.transact(async (tx) => {
    const done: Outcome[] = [];
    for (const arrival of arrivals) done.push(await addGame(library, tx, arrival));
    return done;
  });
  library.announce('milestone');
  return outcomes;
}
