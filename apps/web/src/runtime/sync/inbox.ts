import { type OwnRun, runsPageSchema } from '@sixfold/api';
import { RuleError } from '@sixfold/engine';
import type { Game } from '@sixfold/engine/stacks';
import { allStacksRules } from '../../games/all-stacks';
import type { PlayedRun } from '../storage/keep';
import { addSentRuns } from '../storage/merge';
import type { Owner } from '../storage/schema';
import { amendAccount, isStillSignedIn, type SignedIn } from './account';
import { noteEpoch, readCursor, saveBookmark } from './bookmark';
import { request } from './client';
import { receiveEndless } from './endless';

/** Each run is replayed as it is taken in, so a few at a time leave room for the player's taps. */
const RUNS_AT_ONCE = 10;

function playedRunOf({ run, playedAt }: OwnRun): PlayedRun<Game> {
  return { run, playedAt: Date.parse(playedAt), ranked: true };
}

function isEndlessInProgress({ run, status }: OwnRun): boolean {
  return run.game.mode === 'endless' && status === 'playing';
}

/** A run that this version cannot replay stays on the server, and holds up no other. */
function passOverIllegal(error: unknown): void {
  if (!(error instanceof RuleError)) throw error;
}

async function addToHistory(player: Owner, runs: readonly PlayedRun<Game>[]): Promise<void> {
  try {
    await addSentRuns(allStacksRules, player, runs);
  } catch (error) {
    passOverIllegal(error);
    for (const run of runs) await addSentRuns(allStacksRules, player, [run]).catch(passOverIllegal);
  }
}

async function takeIn(player: Owner, runs: readonly OwnRun[]): Promise<void> {
  const readable = runs.filter(({ run }) => run.rules <= allStacksRules.version);
  const past = readable.filter((run) => !isEndlessInProgress(run)).map(playedRunOf);
  for (let start = 0; start < past.length; start += RUNS_AT_ONCE) {
    await addToHistory(player, past.slice(start, start + RUNS_AT_ONCE));
  }
  for (const run of readable.filter(isEndlessInProgress)) {
    await receiveEndless(player, playedRunOf(run)).catch(passOverIllegal);
  }
}

/** Adds the player's runs that are new since last time. The bookmark moves once they are saved. */
export async function fetchNewRuns(player: SignedIn): Promise<void> {
  let cursor = await readCursor(player.id);
  let more = true;
  while (more && isStillSignedIn(player)) {
    const query = cursor === undefined ? '' : `?after=${encodeURIComponent(cursor)}`;
    const page = await request(`GET me/runs${query}`, runsPageSchema, { player });
    if (page.name !== player.name) amendAccount(player, { name: page.name });

    await noteEpoch(player.id, page.epoch);
    await takeIn(player.id, page.runs);
    await saveBookmark(player.id, page.epoch, page.next);
    cursor = page.next;
    more = page.more;
  }
}
