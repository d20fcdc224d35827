import { isNewer } from './checks';
import { type Transaction, transact } from './database';
import { newRevision, readSavedGame, type SavedGame, writeSlot } from './journal';
import { keep, type Keepsake, keepsakeOf } from './keep';
import { reportSuccessfulWrite, storageProblem } from './problem';
import { saveRecords, showRecords } from './records';
import type { Records, Rules } from './run';
import { type Checkpoint, FORMAT, type Owner, type Slot } from './schema';
import { afterAction, type Progress, runOf, type Step } from './session';

export interface SlotAddress {
  readonly owner: Owner;
  readonly name: string;
  readonly ranked: boolean;
}

/** One step's worth of writing. */
interface Edit<Game, State> {
  readonly progress: Progress<Game, State>;
  readonly changesRun: boolean;
  /** How many leading actions the step left as they were. */
  readonly unchanged: number;
  readonly ended?: Keepsake | undefined;
  readonly reached?: { readonly checkpoint: Checkpoint; readonly records: Records };
}

export type Outcome = 'nothing' | 'slot' | 'history' | 'overtaken';

export interface SlotWriter<Game, State> {
  note(step: Step, before: Progress<Game, State>, after: Progress<Game, State>): void;
  /** Writes all that was noted, unless someone else wrote first. What fails is tried next time. */
  flush(): Promise<Outcome>;
  /** What is stored, if that is not what this writer last read or wrote. */
  readIfChanged(): Promise<SavedGame<Game, State> | 'unchanged' | undefined>;
}

export function slotWriter<Game, State>(
  rules: Rules<Game, State>,
  { owner, name, ranked }: SlotAddress,
): SlotWriter<Game, State> {
  const key: [Owner, string] = [owner, name];
  let edits: Edit<Game, State>[] = [];
  let revision: number | undefined;
  let holdsNewerSave = false;

  function ended(progress: Progress<Game, State>): Keepsake {
    const played = { run: runOf(rules, progress), playedAt: progress.playedAt, ranked };
    const keepsake = keepsakeOf(rules, owner, played, progress.state);
    showRecords(owner, keepsake.records);
    return keepsake;
  }

  function abandoned(progress: Progress<Game, State>): Keepsake | undefined {
    const { actions, state } = progress;
    if (actions.length === 0 || rules.isOver(state)) return undefined;
    if (rules.endAction === undefined) return ended(progress);
    return ended(afterAction(progress, rules.endAction, rules.apply(state, rules.endAction).state));
  }

  function editFor(
    step: Step,
    before: Progress<Game, State>,
    progress: Progress<Game, State>,
  ): Edit<Game, State> {
    const { game, state, actions, playedAt } = progress;
    const unchanged = Math.min(before.actions.length, actions.length);
    const edit = { progress, unchanged, changesRun: step !== 'note' };
    if (step === 'restart') return { ...edit, ended: abandoned(before) };
    if (step !== 'play') return edit;
    if (rules.isOver(state)) return { ...edit, ended: ended(progress) };
    if (!ranked || !rules.isCheckpoint?.(state, game)) return edit;

    const records = rules.records?.(state, game) ?? {};
    const checkpoint = { actionCount: actions.length, playedAt };
    return { ...edit, reached: { checkpoint, records } };
  }

  function slotOf({ actions, state, ...rest }: Progress<Game, State>, stamp: number): Slot {
    return {
      ...rest,
      format: FORMAT,
      owner,
      name,
      ranked,
      kind: rules.kind,
      rules: rules.version,
      revision: stamp,
      actionCount: actions.length,
      result: rules.result(state, rest.game),
      over: rules.isOver(state),
    };
  }

  /** Resolves to the latest checkpoint of the game that the batch leaves in the slot. */
  async function markCheckpoints(
    tx: Transaction,
    batch: typeof edits,
    earlier: Checkpoint | undefined,
  ): Promise<Checkpoint | undefined> {
    const unsent = tx.objectStore('unsent');
    let checkpoint = earlier;
    for (const { ended, reached } of batch) {
      if (ended) {
        checkpoint = undefined;
        await unsent.delete(key);
      } else if (reached) {
        checkpoint = reached.checkpoint;
        await saveRecords(tx, owner, reached.records);
        await unsent.put({ owner, id: name, checkpoint });
      }
    }
    return checkpoint;
  }

  /** Resolves to the new revision, or to nothing if the slot is no longer this writer's. */
  async function write(
    tx: Transaction,
    batch: typeof edits,
    progress: Progress<Game, State>,
  ): Promise<number | undefined> {
    for (const edit of batch) {
      if (edit.ended) await keep(tx, edit.ended);
    }
    const stored = await tx.objectStore('slots').get(key);
    if (holdsNewerSave || (stored && (isNewer(stored) || stored.revision !== revision))) {
      return undefined;
    }

    const changed = batch.some((edit) => edit.changesRun);
    const stamp = stored && !changed ? stored.revision : newRevision();
    const inJournal = stored?.actionCount ?? 0;
    const unchanged = batch.reduce((least, edit) => Math.min(least, edit.unchanged), inJournal);
    const checkpoint = await markCheckpoints(tx, batch, stored?.checkpoint);
    await writeSlot(tx, { ...slotOf(progress, stamp), checkpoint }, progress.actions, unchanged);
    return stamp;
  }

  return {
    note(step, before, after) {
      edits.push(editFor(step, before, after));
    },

    async flush() {
      const batch = [...edits];
      const last = batch.at(-1);
      if (last === undefined) return 'nothing';

      const stamp = await transact((tx) => write(tx, batch, last.progress));
      edits = edits.slice(batch.length);
      if (stamp === undefined) return 'overtaken';
      revision = stamp;
      reportSuccessfulWrite();
      return batch.some((edit) => edit.ended ?? edit.reached) ? 'history' : 'slot';
    },

    async readIfChanged() {
      const saved = await transact(async (tx) => {
        const stored = await tx.objectStore('slots').get(key);
        return stored?.revision === revision && revision !== undefined
          ? 'unchanged'
          : readSavedGame(tx, rules, key);
      });
      holdsNewerSave = saved === 'newer';
      if (saved === 'newer') storageProblem.value = 'newer';
      if (saved === 'newer' || saved === 'unchanged') return 'unchanged';

      revision = saved?.slot.revision;
      if (saved) edits = [];
      return saved;
    },
  };
}
