import type { TaskArguments, TaskName, TaskReply, TaskRequest, TaskResult } from './tasks';
import workerUrl from './worker?worker-chunk';

let idle: Worker | undefined;

function startWorker(): Worker {
  return new Worker(workerUrl, { type: 'module' });
}

/** Fetches the worker ahead of its first task, while there may still be a connection. */
export function prepareToThink(): void {
  idle ??= startWorker();
}

/**
 * Performs a task off the main thread. A search never yields, so cancelling ends its worker.
 * @returns the result, or `undefined` if it was cancelled
 */
export function think<Name extends TaskName>(
  name: Name,
  args: TaskArguments<Name>,
  cancel?: AbortSignal,
): Promise<TaskResult<Name> | undefined> {
  if (cancel?.aborted) return Promise.resolve(undefined);
  const worker = idle ?? startWorker();
  idle = undefined;

  return new Promise((resolve, reject) => {
    function abandon(): void {
      worker.terminate();
      resolve(undefined);
    }
    cancel?.addEventListener('abort', abandon, { once: true });

    worker.onerror = (): void => {
      worker.terminate();
      reject(new Error(`The worker failed during ${name}.`));
    };
    worker.onmessage = ({ data: reply }: MessageEvent<TaskReply>): void => {
      cancel?.removeEventListener('abort', abandon);
      idle?.terminate();
      idle = worker;
      if ('failure' in reply) reject(new Error(reply.failure));
      else resolve(reply.result as TaskResult<Name>);
    };
    worker.postMessage({ name, args } satisfies TaskRequest);
  });
}
