import { type MessagePort, parentPort, receiveMessageOnPort } from 'node:worker_threads';
import type { Run } from '@sixfold/engine/stacks';
import { judge } from './judge';

/**
 * Verdicts that go back together share a commit, which costs as much as several replays. Gathering
 * for longer would leave the main thread with nothing to commit meanwhile.
 */
const GATHERING_MS = 5;

function answer(port: MessagePort, first: Run): void {
  const until = performance.now() + GATHERING_MS;
  const verdicts = [judge(first)];
  while (performance.now() < until) {
    const next = receiveMessageOnPort(port);
    if (!next) break;
    verdicts.push(judge(next.message as Run));
  }
  port.postMessage(verdicts);
}

const port = parentPort;
port?.on('message', (run: Run) => answer(port, run));
