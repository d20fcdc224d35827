import { announceChange } from './changes';
import { isNewer, isSoundPastGame, isSoundSlot } from './checks';
import { type Transaction, transact } from './database';
import { newRevision, readActions, readSavedGame, type SavedGame, writeSlot } from './journal';
import { keep, keepsakeOf, type PlayedRun } from './keep';
import { owner } from './owner';
import { actionsOf, gameText, replay, type Rules, type Run } from './run';
import { FORMAT, type Owner, type Slot, startingWith } from './schema';

export async function slotsInProgress(tx: Transaction, player: Owner): Promise<Slot[]> {
  const slots = await tx.objectStore('slots').getAll(startingWith(player));
  return slots.filter((slot) => !isNewer(slot) && isSoundSlot(slot) && isUnderWay(slot));
}

function isUnderWay({ over, actionCount }: Slot): boolean {
  return !over && actionCount > 0;
}

/** The current player's started, unfinished games by slot name, with no replay. Never fails. */
export async function peekSlots<Game, Result>(): Promise<Map<string, Slot<Game, Result>>> {
  const slots = await transact((tx) => slotsInProgress(tx, owner.peek())).catch(() => []);
  return new Map(slots.map((slot) => [slot.name, slot as Slot<Game, Result>]));
}

export async function runInSlot(tx: Transaction, slot: Slot): Promise<Run> {
  const actions = await readActions(tx, slot);
  return { rules: slot.rules, game: slot.game, actions: actions.join(' ') };
}

function continues(longer: Run, shorter: Run): boolean {
  const sameGame = gameText(longer) === gameText(shorter);
  return sameGame && `${longer.actions} `.startsWith(`${shorter.actions} `);
}

export interface OfferedGame<Game = unknown>
  extends PlayedRun<Game>, Partial<Pick<Slot, 'msPlayed' | 'extra'>> {
  readonly slot: string;
}

function playedRunOf<Game>({ slot, actions }: SavedGame<Game>): PlayedRun<Game> {
  const run = { rules: slot.rules, game: slot.game, actions: actions.join(' ') };
  return { run, playedAt: slot.playedAt, ranked: slot.ranked };
}

/** Whether a run of the history is this game, played at least as far. */
async function wasPlayedOn(tx: Transaction, player: Owner, run: Run): Promise<boolean> {
  const history = await tx.objectStore('history').getAll(startingWith(player));
  return history.some((past) => isSoundPastGame(past) && continues(past.run, run));
}

export async function mergeIntoSlot<Game, State>(
  tx: Transaction,
  rules: Rules<Game, State>,
  player: Owner,
  offered: OfferedGame<Game>,
): Promise<boolean> {
  const { run, slot: name, playedAt, ranked, msPlayed = 0, extra = {} } = offered;
  const actions = actionsOf(run);
  const state = replay(rules, run.game, actions);
  if (await wasPlayedOn(tx, player, run)) return false;

  const held = await readSavedGame(tx, rules, [player, name]);
  const keepOffered = (): Promise<boolean> => keep(tx, keepsakeOf(rules, player, offered, state));
  if (held === 'newer' || rules.isOver(state)) return keepOffered();

  if (held && isUnderWay(held.slot)) {
    const ours = playedRunOf(held);
    if (continues(ours.run, run)) return false;
    if (!continues(run, ours.run)) {
      if (ours.playedAt >= playedAt) return keepOffered();
      await keep(tx, keepsakeOf(rules, player, ours, held.state));
    }
  }

  const slot: Slot = {
    format: FORMAT,
    owner: player,
    name,
    kind: rules.kind,
    rules: run.rules,
    game: run.game,
    actionCount: actions.length,
    revision: newRevision(),
    result: rules.result(state, run.game),
    over: false,
    playedAt,
    ranked,
    msPlayed,
    extra,
  };
  await tx.objectStore('unsent').delete([player, name]);
  await writeSlot(tx, slot, actions);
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
