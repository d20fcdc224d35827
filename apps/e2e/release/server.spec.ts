import { readFileSync } from 'node:fs';
import path from 'node:path';
import { apiPlayer } from '../support/online';
import { PROGRAM, startServer } from '../support/server';
import { expect } from '../support/test';
import { OLD_PROGRAM, oldRuns, runOfEachMode, sixfold, test, upgrade } from './first-release';

const NAMES = ['Zoé Marçal', 'Игорь'];
const today = new Date().toISOString().slice(0, 10);

const BOARDS = [
  ...['endless', 'counted', 'survival', 'chrono', 'daily'].flatMap((mode) => [
    `leaderboards/${mode}?period=all`,
    `leaderboards/${mode}?period=day&date=${today}&by=combo`,
  ]),
  'leaderboards/levels/1',
];

/** Resolves to the players, whose devices stay signed in. */
async function fill(server) {
  const players = [];
  for (const [index, name] of NAMES.entries()) {
    const player = await apiPlayer(server, name);
    const [long] = oldRuns([{ mode: 'endless', seed: `long${index}` }], { maxStacks: 60 });
    const stages = [25, 50].map((count) => ({
      ...long,
      actions: long.actions.split(' ').slice(0, count).join(' '),
    }));
    for (const run of [...runOfEachMode(`db${index}`), ...stages]) await player.send(run);
    players.push(player);
  }
  return players;
}

/** All that the players can see. A restore starts a new epoch, so cursors are left out. */
async function seenBy(players, { url }) {
  const seen = {};
  for (const { name, token } of players) {
    async function get(route) {
      const headers = { Authorization: `Bearer ${token}` };
      const reply = await fetch(`${url}/api/${route}`, { headers });
      expect(reply.status, route).toBe(200);
      const isCursor = (key) => key === 'epoch' || key === 'next';
      return JSON.parse(await reply.text(), (key, value) => (isCursor(key) ? undefined : value));
    }
    for (const route of ['me', 'me/runs', `daily/${today}`, ...BOARDS]) {
      seen[`${name}: ${route}`] = await get(route);
    }
    const { entries } = seen[`${name}: leaderboards/counted?period=all`];
    expect(entries).toHaveLength(NAMES.length);
    seen[`${name}: the best run`] = await get(`runs/${entries[0].runId}`);
  }
  return seen;
}

async function expectWhole(server, players, before) {
  expect(await seenBy(players, server)).toMatchObject(before);
  sixfold(PROGRAM, ['verify'], { env: server.env });
  expect(await seenBy(players, server)).toMatchObject(before);

  const returning = await apiPlayer(server, NAMES[0], 'sign-in');
  const count = (await returning.runs()).length;
  await returning.send(oldRuns([{ mode: 'counted', seed: 'afterwards' }])[0]);
  expect(await returning.runs()).toHaveLength(count + 1);
}

test('its database opens, with every account, device, run and rank', async ({ server }) => {
  const players = await fill(server);
  const before = await seenBy(players, server);
  await upgrade(server, PROGRAM);
  await expectWhole(server, players, before);
});

test('its backup is restored, just as whole', async ({ server }, info) => {
  const players = await fill(server);
  const before = await seenBy(players, server);
  const backup = info.outputPath('backup.db');
  sixfold(OLD_PROGRAM, ['backup', backup], { env: server.env });

  const SECRET = readFileSync(path.join(server.dataDir, 'secret'), 'utf8').trim();
  const elsewhere = await startServer({ SECRET });
  try {
    await elsewhere.stop();
    sixfold(PROGRAM, ['restore', backup], { env: elsewhere.env });
    await elsewhere.start();
    await expectWhole(elsewhere, players, before);
  } finally {
    await elsewhere.remove();
  }
});
