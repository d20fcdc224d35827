import { isLastingRefusal, receiptSchema, type SendRun } from '@sixfold/api';
import type { Game } from '@sixfold/engine/stacks';
import type { Owner } from '../storage/schema';
import { readUnsent, settleUnsent, type UnsentRun } from '../storage/unsent';
import { isStillSignedIn, type SignedIn } from './account';
import { noteEpoch } from './bookmark';
import { request } from './client';
import { type Failure, failureOf } from '../../platform/browser/failure';
import { deliveries, outbox } from './waiting';

/** These may pass, and concern one run: the runs behind it are still worth sending. */
const DELAYS_OF_ONE_RUN = ['unknown_rules', 'future_daily', 'storage_full', 'internal'];

export async function readOutbox(player: Owner): Promise<UnsentRun<Game>[]> {
  const runs = await readUnsent<Game>(player);
  outbox.value = runs;
  return runs;
}

export async function sendRun(
  player: SignedIn,
  { run, playedAt }: Pick<UnsentRun<Game>, 'run' | 'playedAt'>,
  timeoutMs?: number,
): Promise<void> {
  const body: SendRun = { run, playedAt: new Date(playedAt).toISOString() };
  const { epoch } = await request('POST runs', receiptSchema, { player, body, timeoutMs });
  await noteEpoch(player.id, epoch);
}

/** Resolves to what delays this run alone, if anything. Throws what would stop any run. */
async function deliver(player: SignedIn, unsent: UnsentRun<Game>): Promise<Failure | undefined> {
  try {
    await sendRun(player, unsent);
  } catch (error) {
    const failure = failureOf(error);
    if (DELAYS_OF_ONE_RUN.includes(failure.code)) return failure;
    if (!isLastingRefusal(failure.code)) throw failure;
    await settleUnsent(unsent, failure.code);
    return undefined;
  }
  await settleUnsent(unsent);
  outbox.value = outbox.peek().filter((other) => other !== unsent);
  return undefined;
}

/**
 * Sends what waits, oldest first. A run leaves the outbox only on the server's own receipt.
 * Resolves to what delays single runs, if anything; throws what stopped them all.
 */
export async function emptyOutbox(player: SignedIn): Promise<Failure | undefined> {
  const waiting = (await readOutbox(player.id)).filter(({ refused }) => refused === undefined);
  let delay: Failure | undefined;
  let settled = 0;
  try {
    for (const unsent of waiting) {
      if (!isStillSignedIn(player)) break;
      const failure = await deliver(player, unsent);
      if (failure) delay = failure;
      else settled++;
    }
  } finally {
    if (settled > 0) {
      deliveries.value++;
      await readOutbox(player.id);
    }
  }
  return delay;
}
