// Node's own `scrypt` takes turns among four threads, and each keeps a hash's 8 MiB for good.
import type { ScryptOptions } from 'node:crypto';
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

const PROGRAM = `
  const { scryptSync } = require('node:crypto');
  const { parentPort } = require('node:worker_threads');
  parentPort.on('message', (args) => parentPort.postMessage(scryptSync(...args)));`;

const idle: Worker[] = [];

/** Starts a thread only if none is idle. */
export async function scryptInThread(
  ...args: [password: Buffer, salt: string, bytes: number, options: ScryptOptions]
): Promise<Buffer> {
  const worker = idle.pop() ?? new Worker(PROGRAM, { eval: true, execArgv: [] });
  worker.ref();
  worker.postMessage(args);
  const [hash] = (await once(worker, 'message')) as [Uint8Array];
  worker.unref();
  idle.push(worker);
  return Buffer.from(hash);
}
