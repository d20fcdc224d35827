import { isNewer, isSoundSlot } from './checks';
import { type Transaction, transact } from './database';
import { readActions } from './journal';
import { owner } from './owner';
import type { Run } from './run';
import { type Owner, type Slot, startingWith } from './schema';

export async function slotsInProgress(tx: Transaction, player: Owner): Promise<Slot[]> {
  const slots = await tx.objectStore('slots').getAll(startingWith(player));
  return slots.filter((slot) => !isNewer(slot) && isSoundSlot(slot) && isUnderWay(slot));
}

export function isUnderWay({ over, actionCount }: Slot): boolean {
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
