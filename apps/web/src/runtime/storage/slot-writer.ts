import { isNewer } from './checks';
import { type Transaction, transact } from './database';
import { type Edit, editFor, joinEdits, type SlotAddress } from './edit';
import { newRevision, progressOf, readSavedGame, type SavedGame, writeSlot } from './journal';
import { keep } from './keep';
import { reportSave, storageProblem } from './problem';
import { saveRecords, showRecords } from './records';
import type { Rules } from './run';
import { FORMAT, type Owner, type Slot } from './schema';
import type { Step } from '../session/session';
import { isUnderWay } from './slots';

export interface SlotWriter<Game, State> {
  note(step: Step<Game, State>): void;
  /**
   * Writes all that was noted, unless someone else has changed the run: then only the games that
   * ended are kept. What fails to be written is tried again the next time.
   */
  flush(): Promise<{ overtaken: boolean; addedToHistory: boolean } | undefined>;
  /** What is stored: the whole game if the run is not this writer's, else only the slot. */
  read(): Promise<SavedGame<Game, State> | { slot: Slot } | undefined>;
}

export function slotWriter<Game, State>(
  rules: Rules<Game, State>,
  address: SlotAddress,
): SlotWriter<Game, State> {
  const { owner, name } = address;
  const key: [Owner, string] = [owner, name];
  let pending: Edit<Game, State> | undefined;
  let revision: number | undefined;
  /** A write that was given up as it committed may have landed after all. */
  let lastTried: number | undefined;
  /** Until storage has answered, the game being played only stands in for the one that is saved. */
  let isStandIn = true;

  function mayReplace(stored: Slot, { progress }: Edit<Game, State>): boolean {
    if (isNewer(stored)) return false;
    if ([revision, lastTried].includes(stored.revision)) return true;
    return isStandIn && !isUnderWay(stored) && (stored.over || progress.actions.length > 0);
  }

  /** Resolves to the slot as written, or to nothing if it is no longer this writer's. */
  async function write(tx: Transaction, edit: Edit<Game, State>): Promise<Slot | undefined> {
    const { ended, reached } = edit;
    for (const keepsake of ended) await keep(tx, keepsake);

    const stored = await tx.objectStore('slots').get(key);
    if (stored && !mayReplace(stored, edit)) {
      const left = { type: 'restart', before: edit.progress, after: edit.progress } as const;
      const standIn = isStandIn ? editFor(rules, address, left).ended : [];
      for (const keepsake of standIn) await keep(tx, keepsake);
      return undefined;
    }

    const unsent = tx.objectStore('unsent');
    if (ended.length > 0) await unsent.delete(key);
    if (reached) {
      await saveRecords(tx, owner, reached.records);
      await unsent.put({ owner, id: name, checkpoint: reached.checkpoint });
    }

    const { actions, state, ...progress } = edit.progress;
    const slot: Slot = {
      ...address,
      ...progress,
      format: FORMAT,
      kind: rules.kind,
      rules: rules.version,
      revision: stored && !edit.changesRun ? stored.revision : newRevision(),
      actionCount: actions.length,
      result: rules.result(state, progress.game),
      over: rules.isOver(state),
      checkpoint: reached?.checkpoint ?? (ended.length > 0 ? undefined : stored?.checkpoint),
    };
    await writeSlot(tx, slot, actions, Math.min(edit.unchanged, stored?.actionCount ?? 0));
    lastTried = slot.revision;
    return slot;
  }

  function putBack(edit: Edit<Game, State>): void {
    pending = pending ? joinEdits(edit, pending) : edit;
  }

  return {
    note(step) {
      const edit = editFor(rules, address, step);
      for (const { records } of edit.ended) showRecords(owner, records);
      pending = joinEdits(pending, edit);
    },

    async flush() {
      const edit = pending;
      if (edit === undefined) return undefined;
      pending = undefined;

      const slot = await transact((tx) => write(tx, edit)).catch((error: unknown) => {
        putBack(edit);
        reportSave(false);
        throw error;
      });
      revision = slot?.revision ?? revision;
      const addedToHistory = isStandIn || edit.ended.length > 0 || !!edit.reached;
      isStandIn = false;
      lastTried = undefined;
      reportSave(true);
      return { overtaken: !slot, addedToHistory };
    },

    async read() {
      const saved = await transact(async (tx) => {
        const slot = await tx.objectStore('slots').get(key);
        if (revision !== undefined && slot?.revision === revision) return { slot };
        return readSavedGame(tx, rules, key);
      });
      isStandIn = false;
      if (saved === 'newer') storageProblem.value = 'newer';
      if (saved === 'newer' || saved === undefined) return undefined;
      if (!('state' in saved)) return pending ? undefined : saved;

      // Steps taken from a stale board are dropped, but a game that they ended is not.
      revision = saved.slot.revision;
      pending &&= {
        progress: progressOf(saved),
        changesRun: false,
        unchanged: saved.actions.length,
        ended: pending.ended,
      };
      return saved;
    },
  };
}
