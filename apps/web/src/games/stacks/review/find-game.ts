import { RuleError } from '@sixfold/engine';
import { parseRun } from '@sixfold/engine/stacks';
import { stacksRules } from '../../shared/stacks';
import { withText } from '../../../platform/i18n/catalogue';
import { unpackLink } from '../../shared/link';
import { reviewText } from '../../shared/text';
import { readPastGame } from '../../../runtime/storage/history';
import { isOpenDaily } from './secrecy';
import { coachText } from './text';
import { type Timeline, timelineOf } from './timeline';

/** How the player's own game was played. */
export interface Own {
  readonly playedAt: number;
  readonly ranked: boolean;
}

export interface FoundGame {
  readonly timeline: Timeline;
  readonly own?: Own;
  /** Whose run a leaderboard's is. */
  readonly name?: string;
}

/** A game, or why there is none, in words. */
export type Found = FoundGame | { readonly fault: string };

async function replayed(value: unknown, about: Omit<FoundGame, 'timeline'> = {}): Promise<Found> {
  try {
    const run = parseRun(value);
    const puzzles =
      run.game.mode === 'puzzle' ? await import('@sixfold/engine/stacks/puzzles') : undefined;
    return { timeline: timelineOf(run, puzzles?.puzzleOf), ...about };
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    const isNewer = ['unknown-rules', 'unknown-puzzle'].includes(error.code);
    return { fault: reviewText.value.faults[isNewer ? 'newer' : 'damaged'] };
  }
}

export async function findPast(id: string): Promise<Found> {
  const past = await readPastGame(id);
  if (past?.kind !== stacksRules.kind) return { fault: reviewText.value.faults.missing };
  return replayed(past.run, { own: past });
}

export async function findRanked(id: string): Promise<Found> {
  const [{ fetchRankedRun }, { failureMessage }] = await withText(
    Promise.all([
      import('../../../runtime/sync/shared-runs'),
      import('../../shared/failure-message'),
    ]),
  );
  return fetchRankedRun(id).then(
    ({ run, name }) => replayed(run, { name }),
    (error: unknown) => ({ fault: failureMessage(error) }),
  );
}

export async function findLinked(fragment: string): Promise<Found> {
  const unpacked = await unpackLink(fragment);
  if ('fault' in unpacked) return { fault: reviewText.value.faults[unpacked.fault] };
  const found = await replayed(unpacked.value);
  const isSecret = 'timeline' in found && isOpenDaily(found.timeline.run.game);
  return isSecret ? { fault: coachText.value.dailyOpen } : found;
}
