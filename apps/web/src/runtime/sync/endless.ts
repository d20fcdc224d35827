// A player has one Endless game in progress. Another, from another device, is its rival: it is
// kept aside until the player has chosen between the two.
import { signal } from '@preact/signals';
import { runSchema } from '@sixfold/api';
import type { Game } from '@sixfold/engine/stacks';
import * as z from 'zod/mini';
import { slotOf, stacksRules } from '../../games/shared/stacks';
import type { PlayedRun } from '../storage/keep';
import { addSentRuns, compareWithSlot, offerToSlot } from '../storage/merge';
import { raiseRecords } from '../storage/records';
import { actionsOf, continues, replay } from '../storage/run';
import type { Owner } from '../storage/schema';
import { readValue, writeValue } from '../storage/values';

const SLOT = slotOf('endless');

const rivalSchema = z.object({ format: z.number(), run: runSchema, playedAt: z.number() });

export interface Fork {
  readonly player: Owner;
  readonly here: PlayedRun<Game>;
  readonly elsewhere: PlayedRun<Game>;
}

/** Grows when a rival arrives or is settled. */
export const rivalChanges = signal(0);

async function readRival(player: Owner): Promise<PlayedRun<Game> | undefined> {
  const rival = rivalSchema.safeParse(await readValue(`rival/${player}`)).data;
  return rival && { run: rival.run, playedAt: rival.playedAt, ranked: true };
}

async function saveRival(player: Owner, rival: PlayedRun<Game> | undefined): Promise<void> {
  const stored = rival && { format: 1, run: rival.run, playedAt: rival.playedAt };
  await writeValue(`rival/${player}`, stored);
  rivalChanges.value++;
}

/** Of two rivals, the later played is put to the player and the other goes to the history. */
async function keepRival(player: Owner, arrived: PlayedRun<Game>): Promise<void> {
  const earlier = await readRival(player);
  if (!earlier || continues(arrived.run, earlier.run)) return saveRival(player, arrived);

  const isLater = arrived.playedAt > earlier.playedAt;
  await addSentRuns(stacksRules, player, [isLater ? earlier : arrived]);
  if (isLater) await saveRival(player, arrived);
}

/** Takes in an unfinished Endless run from the server. Throws if it is illegal. */
export async function receiveEndless(player: Owner, arrived: PlayedRun<Game>): Promise<void> {
  const { run } = arrived;
  const { relation } = await compareWithSlot(player, SLOT, run);
  if (relation === 'known') return;

  if (relation === 'next') {
    await offerToSlot(stacksRules, player, { ...arrived, slot: SLOT });
    return;
  }
  const state = replay(stacksRules, run.game, actionsOf(run));
  await raiseRecords(player, stacksRules.records?.(state, run.game) ?? {});
  await keepRival(player, arrived);
}

/** The choice that the player has to make. One that play has made needless since is settled. */
export async function readFork(player: Owner): Promise<Fork | undefined> {
  const elsewhere = await readRival(player);
  if (!elsewhere) return undefined;

  const comparison = await compareWithSlot(player, SLOT, elsewhere.run);
  if (comparison.relation === 'rival') {
    return { player, here: comparison.held as PlayedRun<Game>, elsewhere };
  }
  await receiveEndless(player, elsewhere);
  await saveRival(player, undefined);
  return undefined;
}

/** The game that is not chosen goes to the history, and keeps its place on the leaderboards. */
export async function chooseWay(fork: Fork, way: 'here' | 'elsewhere'): Promise<void> {
  const { player, elsewhere } = fork;
  if (way === 'here') await addSentRuns(stacksRules, player, [elsewhere]);
  else await offerToSlot(stacksRules, player, { ...elsewhere, slot: SLOT, chosen: true });
  await saveRival(player, undefined);
}
