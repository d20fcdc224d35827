import { type Keepsake, keepsakeOf } from './keep';
import type { Records, Rules } from './run';
import type { Checkpoint, Owner } from './schema';
import { afterAction, type Progress, runOf, type Step } from '../session/session';

export interface SlotAddress {
  readonly owner: Owner;
  readonly name: string;
  readonly ranked: boolean;
}

/** What one or more steps of a session leave to be written. */
export interface Edit<Game, State> {
  readonly progress: Progress<Game, State>;
  readonly changesRun: boolean;
  /** How many leading actions are as they were. */
  readonly unchanged: number;
  readonly ended: readonly Keepsake[];
  readonly reached?: { readonly checkpoint: Checkpoint; readonly records: Records } | undefined;
}

/** A game that is left for a new one, if it had begun and was not over. */
function abandoned<Game, State>(
  rules: Rules<Game, State>,
  progress: Progress<Game, State>,
): Progress<Game, State>[] {
  const { actions, state } = progress;
  if (actions.length === 0 || rules.isOver(state)) return [];
  if (rules.endAction === undefined) return [progress];
  return [afterAction(progress, rules.endAction, rules.apply(state, rules.endAction).state)];
}

export function editFor<Game, State>(
  rules: Rules<Game, State>,
  { owner, ranked }: SlotAddress,
  { type, before, after }: Step<Game, State>,
): Edit<Game, State> {
  function keepsake(progress: Progress<Game, State>): Keepsake {
    const played = { run: runOf(rules, progress), playedAt: progress.playedAt, ranked };
    return keepsakeOf(rules, owner, played, progress.state);
  }

  const { game, state, actions, playedAt } = after;
  const unchanged = Math.min(before.actions.length, actions.length);
  const left = type === 'leave';
  const edit = { progress: after, unchanged, changesRun: type !== 'note' && !left, ended: [] };
  if (type === 'restart') return { ...edit, ended: abandoned(rules, before).map(keepsake) };
  if (type !== 'play' && !left) return edit;
  if (rules.isOver(state)) return { ...edit, ended: left ? [] : [keepsake(after)] };
  if (!ranked || !rules.isCheckpoint?.(state, game, left)) return edit;

  const checkpoint = { actionCount: actions.length, playedAt };
  return { ...edit, reached: { checkpoint, records: rules.records?.(state, game) ?? {} } };
}

export function joinEdits<Game, State>(
  earlier: Edit<Game, State> | undefined,
  later: Edit<Game, State>,
): Edit<Game, State> {
  if (earlier === undefined) return later;
  return {
    progress: later.progress,
    changesRun: earlier.changesRun || later.changesRun,
    unchanged: Math.min(earlier.unchanged, later.unchanged),
    ended: [...earlier.ended, ...later.ended],
    reached: later.ended.length > 0 ? later.reached : (later.reached ?? earlier.reached),
  };
}
