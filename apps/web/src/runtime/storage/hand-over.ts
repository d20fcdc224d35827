import { announceChange } from './changes';
import { type Transaction, transact } from './database';
import { deleteSlot, newRevision, readActions, writeSlot } from './journal';
import { keep } from './keep';
import { forgetShownRecords, saveRecords } from './records';
import { runId } from './run';
import { FORMAT, type Owner, type Slot, startingWith } from './schema';
import { runInSlot, slotsInProgress } from './slots';

async function moveHistory(tx: Transaction, from: Owner, to: Owner): Promise<void> {
  const history = tx.objectStore('history');
  const unsent = tx.objectStore('unsent');
  for (const past of await history.getAll(startingWith(from))) {
    const mark = await unsent.get([from, past.id]);
    await keep(tx, { past: { ...past, owner: to }, records: {}, unsent: mark !== undefined });
    await history.delete([from, past.id]);
    await unsent.delete([from, past.id]);
  }
}

async function moveToHistory(tx: Transaction, slot: Slot, owner: Owner): Promise<void> {
  const { kind, playedAt, ranked, result, over, checkpoint } = slot;
  const run = await runInSlot(tx, slot);
  const id = runId(kind, run);
  const past = { format: FORMAT, owner, kind, id, run, playedAt, ranked, result, over };
  await keep(tx, { past, records: {}, unsent: checkpoint !== undefined });
  await deleteSlot(tx, slot);
}

/** Where both have a game in one slot, the later played stays in progress. */
async function moveSlots(tx: Transaction, from: Owner, to: Owner): Promise<void> {
  const held = await slotsInProgress(tx, to);
  for (const slot of await slotsInProgress(tx, from)) {
    const rival = held.find(({ name }) => name === slot.name);
    if (rival && rival.playedAt > slot.playedAt) {
      await moveToHistory(tx, slot, to);
      continue;
    }
    if (rival) await moveToHistory(tx, rival, to);

    const { name, checkpoint } = slot;
    const actions = await readActions(tx, slot);
    await writeSlot(tx, { ...slot, owner: to, revision: newRevision() }, actions);
    if (checkpoint) await tx.objectStore('unsent').put({ owner: to, id: name, checkpoint });
    await deleteSlot(tx, slot);
  }
}

/**
 * Gives all of one player's games and records to another, all or nothing: from `GUEST` to claim
 * what was played before signing up, and to `GUEST` when an account is deleted.
 */
export async function handOver(from: Owner, to: Owner): Promise<void> {
  if (from === to) return;
  await transact(async (tx) => {
    await moveHistory(tx, from, to);
    await moveSlots(tx, from, to);
    const records = tx.objectStore('records');
    await saveRecords(tx, to, (await records.get(from)) ?? {});
    await records.delete(from);
  });
  forgetShownRecords(from);
  announceChange('slot');
  announceChange('history');
}

/** How many games a player has, past and in progress. */
export function countGames(player: Owner): Promise<number> {
  return transact(async (tx) => {
    const past = await tx.objectStore('history').count(startingWith(player));
    return past + (await slotsInProgress(tx, player)).length;
  });
}
