import { range } from '@sixfold/engine';
import type { Client } from '@sixfold/server/testing/client';
import { endless } from '@sixfold/server/testing/games';

const WRITERS = 8;

/**
 * Sends new runs from several connections until told to stop or the server is gone.
 * `midway` settles once so many have been acknowledged.
 */
export function writeRuns(player: Client, prefix: string, count: number) {
  const acknowledged: string[] = [];
  let sent = 0;
  let isStopped = false;
  let reachMidway: () => void;
  const reached = new Promise<void>((resolve) => (reachMidway = resolve));

  const writers = range(WRITERS).map(async () => {
    while (!isStopped) {
      const seed = `${prefix}${sent++}`;
      const reply = await player.send(endless(seed, 1)).catch(() => undefined);
      if (!reply) return;
      if (reply.status !== 200) throw new Error(`A run was answered with ${reply.outcome}.`);
      if (acknowledged.push(seed) >= count) reachMidway();
    }
  });
  const finished = Promise.all(writers);

  return {
    acknowledged,
    midway: Promise.race([reached, finished]),
    async stop() {
      isStopped = true;
      await finished;
    },
  };
}

/** Follows a player's cursor, as a device does. Each call fetches what is new and gives all seen. */
export function seedFollower() {
  const seeds: string[] = [];
  let cursor = '';
  return async (player: Client) => {
    for (let more = true; more;) {
      const page = await player.read(`me/runs?after=${cursor}`);
      seeds.push(...page.runs.map(({ run }) => run.game.seed));
      ({ next: cursor, more } = page);
    }
    return seeds;
  };
}
