// An open transaction blocks the database for every page, and a browser's storage can stop
// answering without failing. So each transaction is an attempt that can be called off.
import type { IDBPDatabase, IDBPTransaction, StoreNames } from 'idb';

export type Transaction<Schema> = IDBPTransaction<Schema, StoreNames<Schema>[], 'readwrite'>;
export type Transact<Schema> = <Value>(
  work: (tx: Transaction<Schema>) => Promise<Value>,
) => Promise<Value>;
/** It is given the way to close the connection, for when the browser asks for that. */
export type Opener<Schema> = (letGo: () => void) => Promise<IDBPDatabase<Schema>>;

export const NO_ANSWER = new Error('Storage does not answer.');

/** Seconds with no answer to any request. A long job is not cut short while it makes headway. */
const PATIENCE = { working: 5, committing: 30 };

interface Attempt {
  tx?: Pick<IDBTransaction, 'abort' | 'error'>;
  /** Past calling off. */
  isCommitting?: true;
  readonly fail: (reason: unknown) => void;
}

interface Attempts<Schema> {
  readonly attemptTransaction: Transact<Schema>;
  readonly callOff: (reason: Error) => void;
}

export function createAttempts<Schema>(open: Opener<Schema>): Attempts<Schema> {
  let connection: Promise<IDBPDatabase<Schema>> | undefined;
  const underWay = new Set<Attempt>();
  let watchdog: ReturnType<typeof setInterval> | undefined;
  /** Counted in ticks, since a page that was busy or asleep has not been listening meanwhile. */
  let silentSeconds = 0;

  /** Transactions that have begun go on to their end. */
  function disconnect(): void {
    connection?.then((database) => database.close()).catch(() => undefined);
    connection = undefined;
  }

  function hearAnswer(): void {
    silentSeconds = 0;
  }

  function end(attempt: Attempt): void {
    underWay.delete(attempt);
    if (underWay.size > 0) return;
    clearInterval(watchdog);
    watchdog = undefined;
    hearAnswer();
  }

  function fail(attempt: Attempt, reason: unknown): void {
    if (!underWay.has(attempt)) return;
    end(attempt);
    attempt.fail(reason);
    // iOS drops the connection of a page in the background; the next attempt gets a new one.
    disconnect();
    try {
      attempt.tx?.abort();
    } catch {
      // The browser has ended it already.
    }
  }

  /** Undoes every attempt that can still be undone, and lets go of the database. */
  function callOff(reason: Error): void {
    for (const attempt of [...underWay]) {
      if (!attempt.isCommitting || silentSeconds >= PATIENCE.committing) fail(attempt, reason);
    }
    disconnect();
  }

  function countSilence(): void {
    if (++silentSeconds >= PATIENCE.working) callOff(NO_ANSWER);
  }

  function attemptTransaction<Value>(
    work: (tx: Transaction<Schema>) => Promise<Value>,
  ): Promise<Value> {
    return new Promise((resolve, reject) => {
      const attempt: Attempt = { fail: reject };

      async function perform(): Promise<void> {
        const database = await (connection ??= open(disconnect));
        if (!underWay.has(attempt)) return;
        const tx = database.transaction<StoreNames<Schema>[], 'readwrite'>(
          [...database.objectStoreNames],
          'readwrite',
        );
        attempt.tx = tx;
        tx.addEventListener('success', hearAnswer, { capture: true });
        const worked = async (): Promise<Value> => {
          const value = await work(tx);
          attempt.isCommitting = true;
          return value;
        };
        const [value] = await Promise.all([worked(), tx.done]);
        end(attempt);
        resolve(value);
      }

      underWay.add(attempt);
      watchdog ??= setInterval(countSilence, 1000);
      perform().catch((error: unknown) => fail(attempt, attempt.tx?.error ?? error));
    });
  }

  return { attemptTransaction, callOff };
}
