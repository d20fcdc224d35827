// The first release's database is read and never changed, since a tab of that release may still be
// saving there. So the migration is one that can be run again, and takes in only what is new.
import type { ReadonlySignal } from '@preact/signals';
import type { Records } from '@sixfold/engine';
import { type Result, UNLOCKED_LEVEL } from '@sixfold/engine/stacks';
import { openDB } from 'idb';
import { addGame, type Arrival } from '../storage/arrivals';
import type { Transaction as AnyTransaction } from '../storage/attempts';
import { createDatabase, type Database } from '../storage/database';
import type { Library } from '../storage/library';
import { amendRecords } from '../storage/rows';
import { isUntouched, type Owner } from '../storage/saved-game';
import { startingWith, type Transaction } from '../storage/schema';
import { asSequel, fromHistory, fromRival, fromSlot, type TakenSlot } from './games';
import type { FirstSchema, PastGame, Slot, UnsentMark } from './schema';

/** How far the migration has got. The stamp is apart, since it is read at each start. */
const STAMP = 'first-release/stamp';
const TAKEN = 'first-release/taken';

interface Taken {
  /** Past games by key, and slots by key and revision. */
  readonly seen: readonly string[];
  readonly slots: Readonly<Record<string, TakenSlot>>;
}

interface Contents {
  readonly stamp: string;
  readonly slots: readonly { slot: Slot; journal: string[] }[];
  readonly history: readonly PastGame[];
  readonly unsent: ReadonlyMap<string, UnsentMark>;
  readonly records: readonly (readonly [Owner, Records])[];
  readonly values: readonly (readonly [string, unknown])[];
  readonly damaged: readonly unknown[];
}

export function openFirstRelease(
  name: string,
  isFrozen: ReadonlySignal<boolean>,
  onAnswer: () => void,
): Database<FirstSchema> {
  return createDatabase(
    (letGo) => openDB<FirstSchema>(name, undefined, { blocking: letGo, terminated: letGo }),
    { isFrozen, onAnswer },
  );
}

function versionOf({ owner, name, revision, msPlayed, extra }: Slot): string {
  return JSON.stringify([owner, name, revision, msPlayed, extra]);
}

function zip<Key, Value>(keys: readonly Key[], values: readonly Value[]): [Key, Value][] {
  return keys.map((key, index) => [key, values[index] as Value]);
}

async function readIfChanged(
  tx: AnyTransaction<FirstSchema>,
  known: unknown,
): Promise<Contents | undefined> {
  const slots = await tx.objectStore('slots').getAll();
  const stamp = [await tx.objectStore('history').count(), ...slots.map(versionOf)].join();
  if (stamp === known) return undefined;

  const journalOf = (slot: Slot): Promise<string[]> =>
    tx.objectStore('journal').getAll(startingWith(slot.owner, slot.name));
  const [records, values] = [tx.objectStore('records'), tx.objectStore('values')];
  const unsent = await tx.objectStore('unsent').getAll();
  return {
    stamp,
    slots: await Promise.all(slots.map(async (slot) => ({ slot, journal: await journalOf(slot) }))),
    history: await tx.objectStore('history').getAll(),
    unsent: new Map(unsent.map((mark) => [`${mark.owner}/${mark.id}`, mark])),
    records: zip(await records.getAllKeys(), await records.getAll()),
    values: zip(await values.getAllKeys(), await values.getAll()),
    damaged: await tx.objectStore('damaged').getAll(),
  };
}

/** Scores are worked out afresh from the games. Stars are carried over, in case a game was damaged. */
function starsIn(records: Records): Records {
  const earned = Object.entries(records).filter(
    ([name]) => name.startsWith('stars/') || name === UNLOCKED_LEVEL,
  );
  return Object.fromEntries(earned);
}

async function takeIn(library: Library, tx: Transaction, old: Contents): Promise<void> {
  const values = tx.objectStore('values');
  const taken = (await values.get(TAKEN)) as Taken | undefined;
  const seen = new Set(taken?.seen);
  const slots = { ...taken?.slots };

  async function add(
    version: string,
    stored: unknown,
    read: () => Arrival,
  ): Promise<Arrival | undefined> {
    if (seen.has(version)) return undefined;
    seen.add(version);
    let arrival: Arrival;
    try {
      arrival = asSequel(read(), Object.values(taken?.slots ?? {}));
    } catch {
      await tx.objectStore('damaged').add(stored);
      library.problem.value = 'damaged';
      return undefined;
    }
    if (isUntouched({ ...arrival, id: '' })) return undefined;
    const { id } = await addGame(library, tx, arrival, arrival.main.here);
    return { ...arrival, id };
  }

  for (const past of old.history.toSorted((one, other) => one.playedAt - other.playedAt)) {
    const key = `${past.owner}/${past.id}`;
    await add(key, past, () => fromHistory(past, old.unsent.get(key)));
  }
  for (const { slot, journal } of old.slots) {
    const key = `${slot.owner}/${slot.name}`;
    const added = await add(versionOf(slot), { slot, actions: journal }, () =>
      fromSlot(slot, journal, old.unsent.get(key)),
    );
    if (added?.id === undefined) continue;
    const { id, owner, ranked, rules, game, main } = added;
    const isSolved = (main.result as Partial<Result>).status === 'won';
    slots[key] = {
      id,
      owner,
      ranked,
      rules,
      game,
      actions: main.actions,
      undoneAt: main.undoneAt,
      isSolved,
    };
  }
  for (const [key, value] of old.values) {
    const [, owner] = /^rival\/(.*)/.exec(key) ?? [];
    if (owner !== undefined) await add(JSON.stringify(value), value, () => fromRival(owner, value));
    else if (!taken && (await values.getKey(key)) === undefined) await values.put(value, key);
  }
  if (!taken) {
    for (const [owner, records] of old.records) await amendRecords(tx, owner, starsIn(records));
    for (const value of old.damaged) await tx.objectStore('damaged').add(value);
  }
  await values.put({ seen: [...seen], slots } satisfies Taken, TAKEN);
  await values.put(old.stamp, STAMP);
}

/** All or nothing. Throws if either database fails or is silent. */
export async function migrate(library: Library, first: Database<FirstSchema>): Promise<void> {
  const known = await library.transact((tx) => tx.objectStore('values').get(STAMP));
  const contents = await first.transact((tx) => readIfChanged(tx, known));
  if (!contents) return;
  await library.transact((tx) => takeIn(library, tx, contents));
  library.announce('milestone');
}
