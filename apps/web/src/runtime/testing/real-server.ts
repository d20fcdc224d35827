import { PIN } from '@sixfold/server/testing/client';
import { newSqlite } from '@sixfold/server/testing/databases';
import { startTestServer } from '@sixfold/server/testing/test-server';
import { newDevice } from './device';

export const NO_GAMES = new Set();

/** The real server, and devices whose network can be `cut`, or can be `deaf` to its replies. */
export async function startWorld() {
  const server = await startTestServer({ ...newSqlite(), RATE_LIMIT: 'off' });

  function device() {
    const network = {
      root: `${server.url}/`,
      state: 'up',
      underWay: [],
      get isOffline() {
        return network.state !== 'up';
      },
      async fetch(...request) {
        const { state } = network;
        if (state === 'cut') throw new TypeError('Failed to fetch');
        const response = fetch(...request);
        network.underWay.push(response);
        await response;
        if (state === 'deaf') throw new TypeError('Failed to fetch');
        return response;
      },
    };
    return newDevice(network);
  }

  async function deviceOf(name, entrance = 'signIn') {
    const tab = device();
    await tab.online[entrance]({ name, pin: PIN }, NO_GAMES);
    return tab;
  }
  return { server, device, deviceOf };
}

/** Twice round, so that each has what the last one sent. */
export async function syncAll(...tabs) {
  for (const tab of [...tabs, ...tabs]) await tab.online.sync();
}

/** The server's working-out of a player's progress, in the names that a device gives it. */
export async function recordsOnServer(tab) {
  const me = await tab.online.call('readProfile', { player: tab.account.value });
  const stars = ['level', 'puzzle'].flatMap((mode) =>
    Object.entries(me.stars[`${mode}s`]).map(([number, count]) => [
      `stars/${mode}/${number}`,
      count,
    ]),
  );
  const bests = Object.entries(me.records).flatMap(([mode, byTools]) =>
    Object.entries(byTools).flatMap(([tools, best]) =>
      Object.entries(best).map(([measure, value]) => [`${measure}/${mode}/${tools}`, value]),
    ),
  );
  const unlocked = me.unlockedLevel > 1 ? [['unlockedLevel', me.unlockedLevel]] : [];
  return Object.fromEntries([...stars, ...bests, ...unlocked]);
}
