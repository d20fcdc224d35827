import { needsNewerVersion, RuleError } from '@sixfold/engine';
import { type CheckersRun, parseRun, replaySteps } from '@sixfold/engine/checkers';
import type { Destination } from '../../../platform/navigation/pages';
import { runOf } from '../../../runtime/storage/saved-game';
import { namesIn, type SeatNames } from '../../shared/checkers-seats';
import { findOwn } from '../../shared/find-own';
import { packLink, unpackLink } from '../../shared/link';
import type { Steps } from '../steps';

export type Found = { steps: Steps; names: SeatNames } | { fault: 'damaged' | 'newer' | 'missing' };

/** Carries the whole game, so it opens on any device. */
export async function sharedAddress(run: CheckersRun): Promise<Destination> {
  return `/checkers/replay#${await packLink(run)}`;
}

function replayed(run: unknown, names: SeatNames = {}): Found {
  try {
    return { steps: replaySteps(parseRun(run)), names };
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    return { fault: needsNewerVersion(error) ? 'newer' : 'damaged' };
  }
}

export async function findPast(query: URLSearchParams): Promise<Found> {
  const saved = await findOwn(query);
  return saved?.kind === 'checkers'
    ? replayed(runOf(saved), namesIn(saved.notes))
    : { fault: 'missing' };
}

export async function findShared(fragment: string): Promise<Found> {
  const unpacked = await unpackLink(fragment);
  return 'fault' in unpacked ? unpacked : replayed(unpacked.value);
}
