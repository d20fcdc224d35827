// Where a run that was sent belongs among the stored runs of its game. No database is involved here.
import type { Run } from '@sixfold/engine/stacks';
import type { CheckpointRow, RunRow, Tables } from '../../platform/db/tables';
import { Refusal } from '../../platform/http/refusal';
import type { Outcome } from './judge';

/** A legal run, replayed and ready to be stored. */
export interface Submission {
  readonly account: number;
  readonly run: Run;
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
      readonly continues: StoredRun | undefined;
      /** Whether what the game had earned on the boards may no longer stand. */
      readonly unsettles: boolean;
    };

/** Whether one list of actions is another, or goes on from it. */
function leadsTo(start: string, whole: string): boolean {
  return start === '' || (whole.startsWith(start) && (whole[start.length] ?? ' ') === ' ');
}

/**
 * A removed seed is barred altogether. A removed attempt is barred to its player at any length,
 * and an attempt at a Daily also, as it stood, under any other nickname.
 */
function isBarredBy({ account, run }: Submission, removal: Tables['removals']): boolean {
  if ('seed' in run.game) return true;
  if (removal.account !== account)
    return run.game.mode === 'daily' && run.actions === removal.actions;
  return leadsTo(run.actions, removal.actions) || leadsTo(removal.actions, run.actions);
}

function belongsElsewhere({ account, run }: Submission, stored: StoredRun): boolean {
  const isSameGame = stored.rules === run.rules && stored.game === JSON.stringify(run.game);
  return stored.account !== account || !isSameGame;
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
  if (stored.some(({ actions }) => leadsTo(run.actions, actions))) return { type: 'known' };

  const continues = stored.find(({ actions }) => leadsTo(actions, run.actions));
  const wentDifferentWays = 'seed' in run.game && stored.some((other) => other !== continues);
  const mayRankLower =
    continues !== undefined && (continues.tools !== outcome.tools || run.game.mode === 'level');
  return { type: 'new', continues, unsettles: wentDifferentWays || mayRankLower };
}
