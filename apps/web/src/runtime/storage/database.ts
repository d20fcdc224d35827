import { isFrozen, onThaw } from '../../platform/browser/frozen-page';
import { until } from '../../platform/browser/until';
import { attemptTransaction, callOff, NO_ANSWER, type Transaction } from './attempts';
import { hearAnyChange } from './changes';
import { reportFailure, reportSuccess, storageProblem } from './problem';

export type { Transaction };

const PAGE_FROZEN = new Error('The page was put by for Back.');

/** While it is, nothing waits for storage but the one transaction that will tell of its return. */
let isSilent = false;

/** In WebKit, a transaction that a frozen page left open would stay open, and block every page. */
async function whileAwake<Value>(work: (tx: Transaction) => Promise<Value>): Promise<Value> {
  for (;;) {
    if (isFrozen.peek()) await until(() => !isFrozen.value);
    try {
      return await attemptTransaction(work);
    } catch (error) {
      if (error !== PAGE_FROZEN) throw error;
    }
  }
}

/** Transactions take turns, so this ends after all that were begun before it. */
function takeATurn(tx: Transaction): Promise<unknown> {
  return tx.objectStore('values').getKey('');
}

async function waitOutSilence(): Promise<void> {
  if (isSilent) return;
  isSilent = true;
  storageProblem.value = 'silent';
  let outcome: unknown = NO_ANSWER;
  while (outcome === NO_ANSWER) {
    outcome = await whileAwake(takeATurn).catch((error: unknown) => error);
  }
  isSilent = false;
  hearAnyChange();
}

/**
 * Runs `work` all or nothing, and again if the page was frozen in the middle. It may await only the
 * transaction's own requests. Reading takes the same road as writing, since a read that finds a
 * damaged value sets it aside. A failure is reported to the player, then thrown.
 */
export async function transact<Value>(work: (tx: Transaction) => Promise<Value>): Promise<Value> {
  if (isSilent) throw NO_ANSWER;
  try {
    const value = await whileAwake(work);
    reportSuccess();
    return value;
  } catch (error) {
    if (error !== NO_ANSWER) reportFailure(error);
    else void waitOutSilence();
    throw error;
  }
}

export async function writesHaveLanded(): Promise<void> {
  await transact(takeATurn).catch(() => undefined);
}

export function letGoWhileFrozen(): void {
  isFrozen.subscribe((now) => now && callOff(PAGE_FROZEN));
  onThaw(hearAnyChange);
}
