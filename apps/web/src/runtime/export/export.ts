import { type Transaction, transact } from '../storage/database';
import { pastGamesOf } from '../storage/history';
import { owner } from '../storage/owner';
import type { Run } from '../storage/run';
import type { PastGame, Slot } from '../storage/schema';
import { runInSlot, slotsInProgress } from '../storage/slots';
import { EXPORT_FORMAT, type ExportedGame, type ExportFile } from './export-file';

function exported({ kind, playedAt, ranked }: PastGame | Slot, run: Run): ExportedGame {
  const game = run.game as ExportedGame['run']['game'];
  return { kind, run: { ...run, game }, playedAt: new Date(playedAt).toISOString(), ranked };
}

async function allGames(tx: Transaction): Promise<ExportedGame[]> {
  const past = await pastGamesOf(tx, owner.peek());
  const games = past.map((game) => exported(game, game.run));
  for (const slot of await slotsInProgress(tx, owner.peek())) {
    const inProgress = { slot: slot.name, msPlayed: slot.msPlayed, extra: slot.extra };
    games.push({ ...exported(slot, await runInSlot(tx, slot)), inProgress });
  }
  return games;
}

/** The current player's games as a file. Saves that were set aside go along, to be mended by hand. */
export function exportGames(
  settings: ExportFile['settings'],
): Promise<{ file: Blob; gameCount: number }> {
  return transact(async (tx) => {
    const games = await allGames(tx);
    const setAside = await tx.objectStore('damaged').getAll();
    const text = JSON.stringify({ ...EXPORT_FORMAT, settings, games, setAside });
    return { file: new Blob([text], { type: 'application/json' }), gameCount: games.length };
  });
}
