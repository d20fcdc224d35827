// Takes in games that were played elsewhere: on another device, or before an export.
import { announceChange } from './changes';
import { isSoundPastGame } from './checks';
import { type Transaction, transact } from './database';
import { newRevision, readSavedGame, writeSlot } from './journal';
import { keep, keepsakeOf, type PlayedRun } from './keep';
import { saveRecords } from './records';
import { actionsOf, continues, replay, type Rules, type Run } from './run';
import { FORMAT, type Owner, type Slot, startingWith } from './schema';
import { isUnderWay, runInSlot, slotsInProgress } from './slots';

export interface OfferedGame<Game = unknown>
  extends PlayedRun<Game>, Partial<Pick<Slot, 'msPlayed' | 'extra'>> {
  readonly slot: string;
  /** The player picked it: it takes the slot, whichever game was played later. */
  readonly chosen?: true;
  /** The server may not have it. */
  readonly unsent?: true;
}

/** Whether a run of the history is this game, played at least as far. */
async function wasPlayedOn(tx: Transaction, player: Owner, run: Run): Promise<boolean> {
  const history = await tx.objectStore('history').getAll(startingWith(player));
  return history.some((past) => isSoundPastGame(past) && continues(past.run, run));
}

async function playedRunIn(tx: Transaction, slot: Slot): Promise<PlayedRun> {
  return { run: await runInSlot(tx, slot), playedAt: slot.playedAt, ranked: slot.ranked };
}

async function putInSlot<Game, State>(
  tx: Transaction,
  rules: Rules<Game, State>,
  owner: Owner,
  offered: OfferedGame<Game>,
  state: State,
): Promise<void> {
  const { run, slot: name, playedAt, ranked, msPlayed = 0, extra = {} } = offered;
  const actions = actionsOf(run);
  const over = rules.isOver(state);
  const isWorthSending = ranked && !over && rules.isCheckpoint?.(state, run.game, true);
  const checkpoint = isWorthSending ? { actionCount: actions.length, playedAt } : undefined;
  const slot: Slot = {
    format: FORMAT,
    owner,
    name,
    kind: rules.kind,
    rules: run.rules,
    game: run.game,
    actionCount: actions.length,
    revision: newRevision(),
    result: rules.result(state, run.game),
    over,
    playedAt,
    ranked,
    msPlayed,
    extra,
    checkpoint,
  };
  await writeSlot(tx, slot, actions);
  if (checkpoint) await saveRecords(tx, owner, rules.records?.(state, run.game) ?? {});

  const marks = tx.objectStore('unsent');
  if (checkpoint && offered.unsent) await marks.put({ owner, id: name, checkpoint });
  else await marks.delete([owner, name]);
}

export async function mergeIntoSlot<Game, State>(
  tx: Transaction,
  rules: Rules<Game, State>,
  player: Owner,
  offered: OfferedGame<Game>,
): Promise<boolean> {
  const { run, playedAt, chosen } = offered;
  const state = replay(rules, run.game, actionsOf(run));
  if (!chosen && (await wasPlayedOn(tx, player, run))) return false;

  const held = await readSavedGame(tx, rules, [player, offered.slot]);
  const keepOffered = (): Promise<boolean> => keep(tx, keepsakeOf(rules, player, offered, state));
  if (held === 'newer' || rules.isOver(state)) return keepOffered();

  if (held && isUnderWay(held.slot)) {
    const ours = (await playedRunIn(tx, held.slot)) as PlayedRun<Game>;
    if (continues(ours.run, run)) return false;
    if (!continues(run, ours.run)) {
      if (!chosen && ours.playedAt >= playedAt) return keepOffered();
      await keep(tx, keepsakeOf(rules, player, ours, held.state));
    }
  }
  await putInSlot(tx, rules, player, offered, state);
  return true;
}

/**
 * Brings in an unfinished game from elsewhere, and loses nothing. Of two stages of one game the
 * slot gets the further; of two different games the later played, and the history gets the other.
 * Resolves to whether anything changed. Throws if the run is illegal.
 */
export async function offerToSlot<Game, State>(
  rules: Rules<Game, State>,
  player: Owner,
  offered: OfferedGame<Game>,
): Promise<boolean> {
  replay(rules, offered.run.game, actionsOf(offered.run));
  const changed = await transact((tx) => mergeIntoSlot(tx, rules, player, offered));
  announceChange('slot');
  announceChange('history');
  return changed;
}

/**
 * `known`: the slot or the history has the game at least as far. `next`: the run goes on from what
 * the slot holds, or the slot is free. `rival`: the slot holds another game, or another way of it.
 */
export type Comparison =
  | { readonly relation: 'known' | 'next' }
  | { readonly relation: 'rival'; readonly held: PlayedRun };

export function compareWithSlot(player: Owner, name: string, run: Run): Promise<Comparison> {
  return transact(async (tx): Promise<Comparison> => {
    const slot = (await slotsInProgress(tx, player)).find((each) => each.name === name);
    const held = slot && (await playedRunIn(tx, slot));
    const isKnown = (held && continues(held.run, run)) || (await wasPlayedOn(tx, player, run));
    if (isKnown) return { relation: 'known' };
    return held && !continues(run, held.run) ? { relation: 'rival', held } : { relation: 'next' };
  });
}

/** A game that was finished elsewhere is not to be taken up again here. */
async function finishInSlot<Game, State>(
  tx: Transaction,
  rules: Rules<Game, State>,
  player: Owner,
  finished: PlayedRun<Game>,
  state: State,
): Promise<void> {
  for (const slot of await slotsInProgress(tx, player)) {
    // Only a game with a checkpoint has travelled. Two attempts at a puzzle may just begin alike.
    if (!slot.checkpoint || !continues(finished.run, await runInSlot(tx, slot))) continue;
    await putInSlot(tx, rules, player, { ...finished, slot: slot.name }, state);
  }
}

/** Adds runs that the server already holds. Throws, and adds none, if one is illegal. */
export async function addSentRuns<Game, State>(
  rules: Rules<Game, State>,
  player: Owner,
  runs: readonly PlayedRun<Game>[],
): Promise<void> {
  const replayed = runs.map((played) => ({
    played,
    state: replay(rules, played.run.game, actionsOf(played.run)),
  }));
  await transact(async (tx) => {
    for (const { played, state } of replayed) {
      const isNew = await keep(tx, { ...keepsakeOf(rules, player, played, state), unsent: false });
      if (isNew && rules.isOver(state)) await finishInSlot(tx, rules, player, played, state);
    }
  });
  announceChange('slot');
  announceChange('history');
}
