import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { announceChange, onChange } from './changes';
import { type Transaction, transact } from './database';
import { owner } from './owner';
import type { Records } from './run';
import type { Owner } from './schema';

const known = signal<ReadonlyMap<Owner, Records>>(new Map());

/** The current player's records. Empty until `loadRecords` or `openSession` has resolved. */
export const records: ReadonlySignal<Records> = computed(() => known.value.get(owner.value) ?? {});

function highest(...all: readonly (Records | undefined)[]): Records {
  const best: Record<string, number> = {};
  for (const [name, value] of all.flatMap((some) => Object.entries(some ?? {}))) {
    if (Number.isFinite(value)) best[name] = Math.max(value, best[name] ?? value);
  }
  return best;
}

/** Shows records before they are saved, so that levels unlock even with no storage. */
export function showRecords(player: Owner, reached: Records | undefined): void {
  const before = known.peek();
  known.value = new Map(before).set(player, highest(before.get(player), reached));
}

export function forgetShownRecords(player: Owner): void {
  known.value = new Map(known.peek()).set(player, {});
}

export async function saveRecords(tx: Transaction, player: Owner, reached: Records): Promise<void> {
  const store = tx.objectStore('records');
  await store.put(highest(await store.get(player), reached), player);
}

/** Reads one small value, however many games there have been. Never fails. */
export async function loadRecords(): Promise<void> {
  const player = owner.peek();
  const reading = transact((tx) => tx.objectStore('records').get(player));
  showRecords(player, await reading.catch(() => undefined));
}

/** Takes in records that were reached elsewhere. */
export async function raiseRecords(player: Owner, reached: Records): Promise<void> {
  showRecords(player, reached);
  await transact((tx) => saveRecords(tx, player, reached));
  announceChange('history');
}

owner.subscribe(() => void loadRecords());
onChange((change) => {
  if (change === 'history') void loadRecords();
});
