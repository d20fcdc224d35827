import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { range } from '@sixfold/engine';
import {
  formatAction,
  freeCells,
  HAND_SIZE,
  MOST_ACTIONS,
  newRun,
  type Run,
  startGame,
  type State,
} from '@sixfold/engine/stacks';
import { autoplay, playOn } from '@sixfold/players/stacks';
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

const CASUAL_TRIES = 3;
const ROOMY = 10;

/** The best player is slow, so it is asked only when casual play would crowd the board. */
function playHand(from: State): ReturnType<typeof playOn> {
  const maxStacks = from.placed + HAND_SIZE;
  for (const seed of range(CASUAL_TRIES)) {
    const played = playOn(from, { player: 'casual', seed: `${from.placed}/${seed}`, maxStacks });
    if (freeCells(played.state.board).length >= ROOMY) return played;
  }
  return playOn(from, { player: 'best', maxStacks });
}

export function longestRun(): Run {
  const run = newRun({ mode: 'endless', seed: 'longest' });
  let state = startGame(run.game);
  const hands = repeat(
    'Playing the longest run, in hands',
    Math.ceil(MOST_ACTIONS / HAND_SIZE),
    () => {
      const played = playHand(state);
      state = played.state;
      return played.actions.map(formatAction);
    },
  );
  if (state.placed < MOST_ACTIONS)
    throw new Error(`The longest run ended at ${state.placed} stacks.`);
  return { ...run, actions: hands.flat().join(' ') };
}

/** The longest run, a few actions short of its end, so that each one sent is replayed and stored. */
export function nearlyAll(run: Run, actionsShort: number): Run {
  return { ...run, actions: run.actions.split(' ', MOST_ACTIONS - actionsShort).join(' ') };
}
