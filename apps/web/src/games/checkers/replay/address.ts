import { RuleError } from '@sixfold/engine';
import { type CheckersRun, parseRun, replaySteps } from '@sixfold/engine/checkers';
import { checkersRules, type Steps } from '../../shared/checkers';
import type { Destination } from '../../../platform/navigation/pages';
import { packLink, unpackLink } from '../../shared/link';
import { readPastGame } from '../../../runtime/storage/history';
import { runId } from '../../../runtime/storage/run';

export type Found = { steps: Steps } | { fault: 'damaged' | 'newer' | 'missing' };

/** Carries the whole game, so it opens on any device. */
export async function sharedAddress(run: CheckersRun): Promise<Destination> {
  return `/checkers/replay#${await packLink(run)}`;
}

/** A game that could still be played on is not in the history, and nor is one that failed to save. */
export async function ownAddress(run: CheckersRun): Promise<Destination> {
  const id = runId(checkersRules.kind, run);
  return (await readPastGame(id)) ? `/checkers/replay?id=${id}` : sharedAddress(run);
}

function replayed(run: unknown): Found {
  try {
    return { steps: replaySteps(parseRun(run)) };
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    return { fault: error.code === 'unknown-rules' ? 'newer' : 'damaged' };
  }
}

export async function findPast(id: string): Promise<Found> {
  const past = await readPastGame(id);
  return past?.kind === checkersRules.kind ? replayed(past.run) : { fault: 'missing' };
}

export async function findShared(fragment: string): Promise<Found> {
  const unpacked = await unpackLink(fragment);
  return 'fault' in unpacked ? unpacked : replayed(unpacked.value);
}
