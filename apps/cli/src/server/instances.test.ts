import { range } from '@sixfold/engine';
import { PIN } from '@sixfold/server/testing/client';
import { describeOnPostgres } from '@sixfold/server/testing/databases';
import { endless } from '@sixfold/server/testing/games';
import { expect, it } from 'vitest';
import { seedFollower, writeRuns } from './testing/load';
import { serveProcess, sixfold } from './testing/program';

const statusesOf = async (replies) =>
  (await Promise.all(replies)).map(({ status }) => status).sort();

describeOnPostgres('two instances', (newData) => {
  /** They start together, on an empty database. */
  async function startTwo() {
    const data = { ...(await newData()), RATE_LIMIT: 'off' };
    return { data, both: await Promise.all([serveProcess(data), serveProcess(data)]) };
  }

  it('give a nickname and a run to one racer each, and share the count of PIN guesses', async () => {
    const { both } = await startTwo();
    expect(
      await statusesOf(both.map((server) => server.post('accounts', { name: 'Paco', pin: PIN }))),
    ).toEqual([201, 409]);

    const players = [await both[0].signIn('Paco'), await both[1].signUp('Marie')];
    for (const race of range(10)) {
      expect(
        await statusesOf(players.map((player) => player.send(endless(`s${race}`, 1)))),
      ).toEqual([200, 409]);
    }
    expect(
      await statusesOf(both.map(({ url }) => players[0].at(url).send(endless('twice', 1)))),
    ).toEqual([200, 200]);
    expect((await seedFollower()(players[0])).filter((seed) => seed === 'twice')).toHaveLength(1);
    expect(await both[0].board('endless')).toEqual(await both[1].board('endless'));

    const guesses = range(40).map((number) =>
      both[number % 2].post('sign-in', { name: 'Paco', pin: '000001' }),
    );
    expect(await statusesOf(guesses)).toEqual([...Array(10).fill(401), ...Array(30).fill(429)]);
  });

  it('lose nothing when one is killed under load, and a cursor followed meanwhile misses nothing', async () => {
    const { data, both } = await startTwo();
    const [survivor, victim] = both;
    const paco = await survivor.signUp('Paco');
    const follow = seedFollower();
    const loads = [writeRuns(paco, 'a', 1), writeRuns(paco.at(victim.url), 'b', 40)];

    let isMidway = false;
    const midway = loads[1].midway.finally(() => (isMidway = true));
    while (!isMidway) await follow(paco);
    await midway;
    await victim.signal('SIGKILL');
    expect((await paco.send(endless('afterwards', 1))).status).toBe(200);
    for (const load of loads) await load.stop();

    const seen = await follow(paco);
    expect(seen).toEqual(expect.arrayContaining(loads.flatMap(({ acknowledged }) => acknowledged)));
    expect(new Set(seen).size).toBe(seen.length);
    expect((await sixfold(data, 'verify')).stdout).toContain(
      'put right 0 scores and 0 leaderboard rows',
    );
  });
});
