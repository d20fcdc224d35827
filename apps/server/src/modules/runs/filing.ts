// Where a run that was sent belongs among the stored runs of its game. No database is involved here.
import { continues } from '@sixfold/engine';
import type { Run } from '@sixfold/engine/stacks';
import type { CheckpointRow, RunRow, Tables } from '../../platform/db/tables';
import { Refusal } from '../../platform/http/refusal';
import type { Outcome } from './judge';

/** A legal run, replayed and ready to be stored. */
export interface Submission {
  readonly account: number;
  readonly run: Run;
  readonly attempt?: string | undefined;
  readonly outcome: Outcome;
  readonly playedAt: number;
  readonly receivedAt: number;
}

export type StoredRun = RunRow & Pick<CheckpointRow, 'tools' | 'played_at'>;

export type Filing =
  | { readonly type: 'refused'; readonly refusal: Refusal }
  | { readonly type: 'known' }
  | {
      readonly type: 'new';
      readonly shorter: StoredRun | undefined;
      /** Whether what the game had earned on the boards may no longer stand. */
      readonly unsettles: boolean;
    };

/**
 * A removed seed is barred altogether. A removed attempt is barred to its player at any length,
 * and an attempt at a Daily also, as it stood, under any other nickname.
 */
function isBarredBy({ account, run }: Submission, removal: Tables['removals']): boolean {
  if ('seed' in run.game) return true;
  if (removal.account !== account)
    return run.game.mode === 'daily' && run.actions === removal.actions;
  return continues(run.actions, removal.actions) || continues(removal.actions, run.actions);
}

function belongsElsewhere({ account, run }: Submission, stored: StoredRun): boolean {
  const isSameGame = stored.rules === run.rules && stored.game === JSON.stringify(run.game);
  return stored.account !== account || !isSameGame;
}

/** A run that names no attempt joins the one that it continues. */
function mayBeOneGame({ attempt, run }: Submission, stored: StoredRun): boolean {
  if (attempt === undefined) return true;
  return stored.attempt === null ? stored.actions === run.actions : stored.attempt === attempt;
}

export function seedTaken(): Refusal {
  return new Refusal('seed_taken', 'That seed belongs to another player or another mode.');
}

export function fileRun(
  submission: Submission,
  stored: readonly StoredRun[],
  removals: readonly Tables['removals'][],
): Filing {
  const { run, outcome } = submission;
  if (removals.some((removal) => isBarredBy(submission, removal))) {
    return {
      type: 'refused',
      refusal: new Refusal('run_removed', 'A moderator removed that run.'),
    };
  }
  if ('seed' in run.game && stored.some((other) => belongsElsewhere(submission, other))) {
    return { type: 'refused', refusal: seedTaken() };
  }
  const ways = stored.filter((other) => mayBeOneGame(submission, other));
  if (ways.some(({ actions }) => continues(actions, run.actions))) return { type: 'known' };

  const shorter = ways.find(({ actions }) => continues(run.actions, actions));
  const wentDifferentWays = 'seed' in run.game && stored.some((other) => other !== shorter);
  const mayRankLower =
    shorter !== undefined && (shorter.tools !== outcome.tools || run.game.mode === 'level');
  return { type: 'new', shorter, unsettles: wentDifferentWays || mayRankLower };
}
