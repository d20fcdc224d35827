import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { until } from '../../platform/browser/until';
import {
  createAttempts,
  NO_ANSWER,
  type Opener,
  type Transact,
  type Transaction,
} from './attempts';

export type StorageProblem = 'unavailable' | 'silent' | 'full' | 'damaged' | 'newer';

export interface Database<Schema> {
  /**
   * Runs `work` all or nothing, and again if the page was frozen in the middle. It may await only the
   * transaction's own requests. Reading takes the same road as writing, since a read that finds a
   * damaged value sets it aside. A failure becomes the `problem`, and is thrown.
   */
  readonly transact: Transact<Schema>;
  /** What the player should be told about their saves, if anything. */
  readonly problem: Signal<StorageProblem | undefined>;
  /** While a move waits to be saved, being able to read does not mean that all is well. */
  readonly reportSave: (succeeded: boolean) => void;
}

interface Surroundings {
  readonly isFrozen: ReadonlySignal<boolean>;
  /** Storage answers again, after a silence. */
  readonly onAnswer: () => void;
}

const PAGE_FROZEN = new Error('The page was put by for Back.');

function problemOf(error: unknown): StorageProblem {
  const name = error instanceof Error ? error.name : '';
  if (name === 'QuotaExceededError') return 'full';
  return name === 'VersionError' ? 'newer' : 'unavailable';
}

/** Transactions take turns, so this ends after all that were begun before it. */
function takeATurn<Schema>(tx: Transaction<Schema>): Promise<unknown> {
  return tx.objectStore('values' as never).getKey('' as never);
}

export function createDatabase<Schema>(
  open: Opener<Schema>,
  { isFrozen, onAnswer }: Surroundings,
): Database<Schema> {
  const { attemptTransaction, callOff } = createAttempts(open);
  const problem = signal<StorageProblem>();
  /** While it is, nothing waits for storage but the one transaction that will tell of its return. */
  let isSilent = false;
  let isMoveUnsaved = false;

  // In WebKit, a transaction that a frozen page left open would stay open, and block every page.
  isFrozen.subscribe((now) => now && callOff(PAGE_FROZEN));

  const whileAwake: Transact<Schema> = async (work) => {
    for (;;) {
      if (isFrozen.peek()) await until(() => !isFrozen.value);
      try {
        return await attemptTransaction(work);
      } catch (error) {
        if (error !== PAGE_FROZEN) throw error;
      }
    }
  };

  async function waitOutSilence(): Promise<void> {
    if (isSilent) return;
    isSilent = true;
    problem.value = 'silent';
    let outcome: unknown = NO_ANSWER;
    while (outcome === NO_ANSWER) {
      outcome = await whileAwake(takeATurn).catch((error: unknown) => error);
    }
    isSilent = false;
    onAnswer();
  }

  function reportSuccess(): void {
    const passes = problem.peek() === 'unavailable' || problem.peek() === 'silent';
    if (passes && !isMoveUnsaved) problem.value = undefined;
  }

  return {
    problem,
    async transact(work) {
      if (isSilent) throw NO_ANSWER;
      try {
        const value = await whileAwake(work);
        reportSuccess();
        return value;
      } catch (error) {
        if (error === NO_ANSWER) void waitOutSilence();
        else problem.value = problemOf(error);
        throw error;
      }
    },
    reportSave(succeeded) {
      isMoveUnsaved = !succeeded;
      if (succeeded && problem.peek() === 'full') problem.value = undefined;
      reportSuccess();
    },
  };
}
