import type { Transaction } from './database';
import { saveRecords } from './records';
import { type Records, type Rules, type Run, runId } from './run';
import { FORMAT, type Owner, type PastGame } from './schema';

/** A game on its way into the history, with all that must be written together with it. */
export interface Keepsake {
  readonly past: PastGame;
  readonly records: Records;
  readonly unsent: boolean;
}

export interface PlayedRun<Game = unknown> {
  readonly run: Run<Game>;
  readonly playedAt: number;
  readonly ranked: boolean;
}

export function keepsakeOf<Game, State>(
  rules: Rules<Game, State>,
  owner: Owner,
  { run, playedAt, ranked }: PlayedRun<Game>,
  state: State,
): Keepsake {
  const { kind } = rules;
  const id = runId(kind, run);
  const result = rules.result(state, run.game);
  const over = rules.isOver(state);
  return {
    past: { format: FORMAT, owner, kind, id, run, playedAt, ranked, result, over },
    records: (ranked ? rules.records?.(state, run.game) : undefined) ?? {},
    unsent: ranked && rules.sendsRuns === true,
  };
}

/** Returns whether the game was new to the history. */
export async function keep(tx: Transaction, { past, records, unsent }: Keepsake): Promise<boolean> {
  const { owner, id } = past;
  const history = tx.objectStore('history');
  await saveRecords(tx, owner, records);
  if ((await history.getKey([owner, id])) !== undefined) return false;

  await history.put(past);
  if (unsent) await tx.objectStore('unsent').put({ owner, id });
  return true;
}
