import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Run } from '@sixfold/engine/stacks';
import pLimit from 'p-limit';
import { busy } from '../http/refusal';
import { judge, type Verdict } from './judge';

/** About 200 actions, which replay in a millisecond or two. */
const LONGEST_ON_THE_MAIN_THREAD = 1000;
const MOST_WAITING_CHARACTERS = 20_000_000;

export interface Replayer {
  judge(run: Run): Promise<Verdict>;
  close(): Promise<void>;
}

/** Long runs are replayed in a worker thread, so that they hold up no other request. */
export function createReplayer(workerFile: string | URL): Replayer {
  const inTurn = pLimit(1);
  let worker: Worker | undefined;
  let waitingCharacters = 0;

  async function askWorker(run: Run): Promise<Verdict> {
    worker ??= new Worker(workerFile, { resourceLimits: { maxYoungGenerationSizeMb: 8 } });
    worker.postMessage(run);
    try {
      const [verdict] = (await once(worker, 'message')) as [Verdict];
      return verdict;
    } catch (error) {
      // An error ends a worker. The next run gets a new one.
      worker = undefined;
      throw error;
    }
  }

  return {
    async judge(run) {
      const { length } = run.actions;
      if (length <= LONGEST_ON_THE_MAIN_THREAD) return judge(run);
      if (waitingCharacters + length > MOST_WAITING_CHARACTERS) throw busy('long runs to replay');
      waitingCharacters += length;
      try {
        return await inTurn(askWorker, run);
      } finally {
        waitingCharacters -= length;
      }
    },
    async close() {
      await worker?.terminate();
    },
  };
}
