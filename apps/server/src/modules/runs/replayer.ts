import { Worker } from 'node:worker_threads';
import type { Run } from '@sixfold/engine/stacks';
import { busy } from '../../platform/http/refusal';
import { judge, type Verdict } from './judge';

/** About 400 actions, which replay in a few milliseconds. */
const LONGEST_SHORT_RUN = 2000;
const MOST_WAITING_CHARACTERS = 20_000_000;
/** Ample for the longest run. Under Node's own limits, garbage is left to pile up. */
const WORKER_MEMORY = { maxYoungGenerationSizeMb: 6, maxOldGenerationSizeMb: 48 };

export interface Replayer {
  judge(run: Run): Promise<Verdict>;
  close(): Promise<void>;
}

/** Runs are replayed in a worker thread, so that they hold up no other request. */
export function createReplayer(workerFile: string | URL): Replayer {
  // The worker answers in the order that it is asked.
  const waiting: { resolve: (verdict: Verdict) => void; reject: (error: Error) => void }[] = [];
  let worker: Worker | undefined;
  let longRunCharacters = 0;

  function startWorker(): Worker {
    return new Worker(workerFile, { resourceLimits: WORKER_MEMORY })
      .on('message', (verdicts: Verdict[]) => {
        for (const verdict of verdicts) waiting.shift()?.resolve(verdict);
      })
      .on('error', (error: Error) => {
        // An error ends a worker. The next run gets a new one.
        worker = undefined;
        for (const { reject } of waiting.splice(0)) reject(error);
      });
  }

  function askWorker(run: Run): Promise<Verdict> {
    return new Promise((resolve, reject) => {
      worker ??= startWorker();
      worker.postMessage(run);
      waiting.push({ resolve, reject });
    });
  }

  async function judgeLong(run: Run): Promise<Verdict> {
    const { length } = run.actions;
    if (longRunCharacters + length > MOST_WAITING_CHARACTERS) throw busy('long runs to replay');
    longRunCharacters += length;
    try {
      return await askWorker(run);
    } finally {
      longRunCharacters -= length;
    }
  }

  return {
    async judge(run) {
      if (run.actions.length > LONGEST_SHORT_RUN) return judgeLong(run);
      // A short run is not made to wait behind a long one.
      return longRunCharacters > 0 ? judge(run) : askWorker(run);
    },
    async close() {
      await worker?.terminate();
    },
  };
}
