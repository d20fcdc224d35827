import { range } from '@sixfold/engine';
import { LONGEST_ACTIONS_TEXT, MOST_ACTIONS } from '@sixfold/engine/stacks';
import { expect, it, onTestFinished } from 'vitest';
import { endless } from '../../testing/games';
import { REPLAY_WORKER } from '../../testing/test-server';
import { judge } from './judge';
import { createReplayer } from './replayer';

function start(workerFile = REPLAY_WORKER) {
  const replayer = createReplayer(workerFile);
  onTestFinished(() => replayer.close());
  return replayer;
}

const runs = range(40).map((index) => endless(`seed${index}`, index));
const padded = (run) => ({ ...run, actions: run.actions.padEnd(10_000) });

it('gives each of many runs sent at once its own verdict, short or long', async () => {
  const replayer = start();
  const mixed = runs.map((run, index) => (index % 15 === 14 ? padded(run) : run));
  expect(await Promise.all(mixed.map((run) => replayer.judge(run)))).toEqual(runs.map(judge));
});

it('has the memory for the heaviest texts that a run may be', async () => {
  const replayer = start();
  const heaviest = [
    ['2>36@123456789\r\n'.repeat(MOST_ACTIONS), 'illegal_run'],
    ['éĀ '.repeat(LONGEST_ACTIONS_TEXT / 3), 'too_large'],
    ['r '.repeat(LONGEST_ACTIONS_TEXT / 2), 'too_large'],
  ];
  for (const [actions, code] of heaviest) {
    expect(await replayer.judge({ ...runs[0], actions })).toMatchObject({ code });
  }
});

it('fails the runs that were waiting when its thread ended, and does not ask that thread again', async () => {
  const broken = start(new URL('no-such-worker.js', REPLAY_WORKER));
  for (let round = 0; round < 2; round++) {
    const outcomes = await Promise.allSettled(runs.slice(0, 3).map((run) => broken.judge(run)));
    expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'rejected', 'rejected']);
  }
});
