import { DAY_MS } from '@sixfold/api';
import { range, seededRandom } from '@sixfold/engine';
import type { Run } from '@sixfold/engine/stacks';
import { readSettings } from '@sixfold/server';
import { judge, openSeeder, type SeededPlayer } from '@sixfold/server/seeding';
import { startProgress } from '../shared/progress';
import { randomSeed } from './games';

export const PIN = '482917';
export const RUNS_PER_PLAYER = 10;
const PLAYERS_PER_COMMIT = 100;
const DAYS = 7;

export function nameOf(player: number): string {
  return `Player ${player}`;
}

/**
 * Stores each player's runs of the last week, and gives the players' tokens. Playing a million games
 * would take most of an hour, so the rows are copies of real games under seeds of their own.
 */
export async function seed(
  data: Record<string, string>,
  players: number,
  games: readonly Run[],
): Promise<string[]> {
  const judged = games.map(judge).filter((verdict) => verdict.isLegal);
  const random = seededRandom('load');
  const now = Date.now();

  function playerNumber(player: number): SeededPlayer {
    const runs = range(RUNS_PER_PLAYER).map((index) => {
      const { run, outcome } = random.pick(judged);
      const playedAt = now - Math.round((1 - index / (RUNS_PER_PLAYER - 1)) * (DAYS - 1) * DAY_MS);
      const game = { ...run.game, seed: randomSeed() };
      return { run: { ...run, game }, outcome, playedAt, receivedAt: playedAt };
    });
    return { name: nameOf(player), runs };
  }

  const seeder = await openSeeder(readSettings(data), PIN);
  const progress = startProgress(
    `Seeding ${players} players, in hundreds`,
    players / PLAYERS_PER_COMMIT,
  );
  const tokens: string[] = [];
  while (tokens.length < players) {
    tokens.push(
      ...(await seeder.add(
        range(PLAYERS_PER_COMMIT).map((index) => playerNumber(tokens.length + index)),
      )),
    );
    progress.tick();
  }
  progress.stop();
  await seeder.close();
  return tokens;
}
