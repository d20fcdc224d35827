import { announceChange } from './changes';
import { type Transaction, transact } from './database';
import { findPastGame, pastGamesOf } from './history';
import { readActions } from './journal';
import type { Run } from './run';
import { type Owner, startingWith, type UnsentMark } from './schema';
import { slotsInProgress } from './slots';

export interface UnsentRun<Game = unknown> extends UnsentMark {
  readonly run: Run<Game>;
  readonly playedAt: number;
}

async function runAt(tx: Transaction, mark: UnsentMark): Promise<UnsentRun | undefined> {
  const key: [Owner, string] = [mark.owner, mark.id];
  if (mark.checkpoint === undefined) {
    const past = await findPastGame(tx, key);
    return past && { ...mark, run: past.run, playedAt: past.playedAt };
  }

  const slot = await tx.objectStore('slots').get(key);
  if (slot === undefined) return undefined;
  const { actionCount, playedAt } = mark.checkpoint;
  const actions = (await readActions(tx, slot)).slice(0, actionCount).join(' ');
  return { ...mark, playedAt, run: { rules: slot.rules, game: slot.game, actions } };
}

/** The latest unacknowledged run of each of a player's games, oldest first, refused ones too. */
export async function readUnsent<Game>(player: Owner): Promise<UnsentRun<Game>[]> {
  const runs = await transact(async (tx) => {
    const marks = await tx.objectStore('unsent').getAll(startingWith(player));
    return Promise.all(marks.map((mark) => runAt(tx, mark)));
  });
  const found = runs.filter((run) => run !== undefined) as UnsentRun<Game>[];
  return found.sort((a, b) => a.playedAt - b.playedAt);
}

/** Clears the mark, or notes why the run was refused. A later checkpoint keeps its own mark. */
export function settleUnsent(sent: UnsentMark, refused?: string): Promise<void> {
  return transact(async (tx) => {
    const marks = tx.objectStore('unsent');
    const key: [Owner, string] = [sent.owner, sent.id];
    const mark = await marks.get(key);
    if (!mark || JSON.stringify(mark.checkpoint) !== JSON.stringify(sent.checkpoint)) return;
    await (refused === undefined ? marks.delete(key) : marks.put({ ...mark, refused }));
  });
}

/** After the server was restored from a backup: every ranked run of `kind` is to be sent again. */
export async function markAllUnsent(player: Owner, kind: string): Promise<void> {
  await transact(async (tx) => {
    const marks = tx.objectStore('unsent');
    for (const { id, ranked } of await pastGamesOf(tx, player, { kind })) {
      if (ranked) await marks.put({ owner: player, id });
    }
    for (const slot of await slotsInProgress(tx, player)) {
      if (slot.kind !== kind || slot.checkpoint === undefined) continue;
      await marks.put({ owner: player, id: slot.name, checkpoint: slot.checkpoint });
    }
  });
  announceChange('history');
}
