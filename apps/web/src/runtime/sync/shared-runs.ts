import { type RankedRun, rankedRunSchema } from '@sixfold/api';
import type { Run } from '@sixfold/engine/stacks';
import { account, isSignedIn } from './account';
import { request } from './client';
import { sendRun } from './outbox';

/** The player is waiting for their link. */
const PATIENCE_MS = 3000;

/** The run behind a leaderboard's row. Throws what `failureMessage` can explain. */
export function fetchRankedRun(id: string): Promise<RankedRun> {
  const player = account.peek();
  return request(`GET runs/${encodeURIComponent(id)}`, rankedRunSchema, {
    player: isSignedIn(player) ? player : undefined,
  });
}

/**
 * Sends one of the player's own ranked runs ahead of the outbox, so that its seed is theirs before
 * anyone else sees it. Never fails: with no account or no connection it does nothing.
 */
export async function sendRunNow(run: Run, playedAt: number): Promise<void> {
  const player = account.peek();
  if (!isSignedIn(player)) return;
  await sendRun(player, { run, playedAt }, PATIENCE_MS).catch(() => undefined);
}
