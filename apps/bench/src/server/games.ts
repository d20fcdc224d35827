import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { MOST_ACTIONS, type Run } from '@sixfold/engine/stacks';
import { autoplay } from '@sixfold/players/stacks';
import { repeat } from '../shared/progress';

export function randomSeed(): string {
  return randomBytes(10).toString('hex');
}

/** Whole games, each with a new seed. */
export function casualGames(count: number): Run[] {
  return repeat('Playing games', count, (index) => {
    const mode = index % 2 === 0 ? 'endless' : 'counted';
    return autoplay({ mode, seed: randomSeed() }, { player: 'casual' });
  });
}

/** Makes a value once for a folder, so that a folder that is kept makes the next benchmark quick. */
export async function keptIn<Value>(
  folder: string,
  name: string,
  make: () => Value | Promise<Value>,
): Promise<Value> {
  const file = path.join(folder, `${name}.json`);
  if (!existsSync(file)) writeFileSync(file, JSON.stringify(await make()));
  return JSON.parse(readFileSync(file, 'utf8')) as Value;
}

export function longestRun(): Run {
  console.error(`Playing a game of ${MOST_ACTIONS} stacks…`);
  for (let attempt = 0; ; attempt++) {
    const run = autoplay({ mode: 'endless', seed: `longest${attempt}` }, { player: 'best' });
    if (run.actions.split(' ').length === MOST_ACTIONS) return run;
  }
}

/** The longest run, a few actions short of its end, so that each one sent is replayed and stored. */
export function nearlyAll(run: Run, actionsShort: number): Run {
  return { ...run, actions: run.actions.split(' ', MOST_ACTIONS - actionsShort).join(' ') };
}
