import {
  ended,
  endless,
  NO_ANSWER,
  playHere,
  PORTAL,
  refusal,
  seedsOnServer,
  server,
  signInAsNewPlayer,
} from './testing/device';
import { expect, it } from 'vitest';
import { readHistory } from '../storage/history';
import { account } from './account';
import { emptyOutbox } from './outbox';
import { refusedRuns, waitingRuns } from './waiting';

const send = () => emptyOutbox(account.value);

async function finishGames(...seeds) {
  for (const seed of seeds) await playHere(ended(endless(seed, 2)));
}

it('sends each finished game once, oldest first, with the time it was played', async () => {
  await finishGames('b', 'a');
  await send();
  await send();
  expect(seedsOnServer()).toEqual(['b', 'a']);
  expect(Date.parse(server.runs[1].playedAt)).toBe(Date.now());
  expect(waitingRuns.value).toEqual([]);
});

it('keeps only the latest run of a game', async () => {
  await playHere(endless('a', 3));
  await playHere(endless('a', 6));
  await send();
  expect(server.runs.map(({ stacks }) => stacks)).toEqual([6]);
});

it('still has a checkpoint that was reached while the last was on its way', async () => {
  await playHere(endless('a', 3));
  server.answers.push(async () => {
    await playHere(endless('a', 6));
    return Response.json({ points: 0, combo: 0, stacks: 3, tools: false, epoch: server.epoch });
  });
  await send();
  expect(waitingRuns.value.map(({ run }) => run)).toEqual([endless('a', 6)]);
});

it.each([
  ['no answer', NO_ANSWER],
  ['a portal', PORTAL],
  ['a 503', refusal('unavailable')],
  ['a 429', refusal('too_many_requests')],
])('stops at %s, and loses nothing', async (_name, answer) => {
  await finishGames('a', 'b');
  server.answers.push(answer);
  await expect(send()).rejects.toThrow();
  expect(server.requests).toHaveLength(1);
  expect(waitingRuns.value).toHaveLength(2);

  await send();
  expect(seedsOnServer()).toEqual(['a', 'b']);
});

it.each(['unknown_rules', 'future_daily', 'internal'])(
  'goes on past a run that meets %s, and tries it later',
  async (code) => {
    await finishGames('a', 'b');
    server.answers.push(refusal(code));
    expect((await send()).code).toBe(code);
    await send();
    expect(seedsOnServer()).toEqual(['b', 'a']);
  },
);

it('keeps a refused run with its reason, sends the rest, and does not insist', async () => {
  await finishGames('a', 'b');
  server.answers.push(refusal('seed_taken'));
  await send();
  await send();
  expect(seedsOnServer()).toEqual(['b']);
  expect(refusedRuns.value).toMatchObject([
    { refused: 'seed_taken', run: { game: { seed: 'a' } } },
  ]);
  expect(await readHistory()).toHaveLength(2);
});

it('never sends one player’s runs for another, and keeps them for their return', async () => {
  const first = account.value;
  await finishGames('a', 'b');
  server.answers.push(() => {
    signInAsNewPlayer();
    return refusal('internal')();
  });
  await send();
  await send();
  expect(seedsOnServer()).toEqual([]);

  account.value = first;
  await send();
  expect(seedsOnServer()).toEqual(['a', 'b']);
  const tokens = server.requests.map(({ headers }) => headers.Authorization);
  expect(new Set(tokens)).toEqual(new Set([`Bearer ${first.token}`]));
});
