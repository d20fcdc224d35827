import { parentPort } from 'node:worker_threads';
import type { Run } from '@sixfold/engine/stacks';
import { judge } from './judge';

parentPort?.on('message', (run: Run) => parentPort?.postMessage(judge(run)));
