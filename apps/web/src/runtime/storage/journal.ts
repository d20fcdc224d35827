import { isNewer, isSoundSlot } from './checks';
import type { Transaction } from './database';
import { storageProblem } from './problem';
import { replay, type Rules } from './run';
import { type Owner, type Slot, startingWith } from './schema';
import type { Progress } from '../session/session';

export interface SavedGame<Game = unknown, State = unknown> {
  readonly slot: Slot<Game>;
  readonly actions: readonly string[];
  readonly state: State;
}

export function newRevision(): number {
  return Math.random();
}

export function readActions(tx: Transaction, { owner, name }: Slot): Promise<string[]> {
  return tx.objectStore('journal').getAll(startingWith(owner, name));
}

/** The first `unchanged` actions are in the journal already, and are not written again. */
export async function writeSlot(
  tx: Transaction,
  slot: Slot,
  actions: readonly string[],
  unchanged = 0,
): Promise<void> {
  const { owner, name } = slot;
  const journal = tx.objectStore('journal');
  await journal.delete(IDBKeyRange.bound([owner, name, unchanged], [owner, name, []]));
  await tx.objectStore('slots').put(slot);
  await Promise.all(
    actions
      .slice(unchanged)
      .map(async (action, index) => journal.put(action, [owner, name, unchanged + index])),
  );
}

export async function deleteSlot(tx: Transaction, { owner, name }: Slot): Promise<void> {
  await tx.objectStore('slots').delete([owner, name]);
  await tx.objectStore('journal').delete(startingWith(owner, name));
  await tx.objectStore('unsent').delete([owner, name]);
}

export async function setAside(tx: Transaction, value: unknown): Promise<void> {
  await tx.objectStore('damaged').add(value);
  storageProblem.value = 'damaged';
}

function replayed<Game, State>(
  rules: Rules<Game, State>,
  slot: Slot<Game>,
  actions: readonly string[],
): SavedGame<Game, State> | undefined {
  if (!isSoundSlot(slot) || actions.length !== slot.actionCount) return undefined;
  try {
    return { slot, actions, state: replay(rules, slot.game, actions) };
  } catch {
    return undefined;
  }
}

/** Checks a save by replaying it. A damaged one is set aside, which leaves the slot empty. */
export async function readSavedGame<Game, State>(
  tx: Transaction,
  rules: Rules<Game, State>,
  key: [Owner, string],
): Promise<SavedGame<Game, State> | 'newer' | undefined> {
  const slot = (await tx.objectStore('slots').get(key)) as Slot<Game> | undefined;
  if (slot === undefined) return undefined;
  if (isNewer(slot) || slot.rules > rules.version) return 'newer';

  const actions = await readActions(tx, slot);
  const saved = replayed(rules, slot, actions);
  if (saved === undefined) {
    await setAside(tx, { slot, actions });
    await deleteSlot(tx, slot);
  }
  return saved;
}

export function progressOf<Game, State>(saved: SavedGame<Game, State>): Progress<Game, State> {
  const { game, playedAt, msPlayed, extra } = saved.slot;
  return { game, playedAt, msPlayed, extra, state: saved.state, actions: saved.actions };
}
