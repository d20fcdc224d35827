import type { Library } from '../storage/library';
import { everyGame } from '../storage/queries';
import { type Branch, isUntouched, type Owner, runOf, type SavedGame } from '../storage/saved-game';
import { EXPORT_FORMAT, type ExportedGame, type ExportFile } from './export-file';

/** What a branch means on this device alone, such as having been sent, stays here. */
function timesOf({
  playedAt,
  left,
  undoneAt,
}: Branch): Pick<ExportedGame, 'playedAt' | 'left' | 'undoneAt'> {
  return { playedAt: new Date(playedAt).toISOString(), left, undoneAt: undoneAt || undefined };
}

function unlessEmpty<Value extends object>(value: Value): Value | undefined {
  return Object.keys(value).length > 0 ? value : undefined;
}

function exported(saved: SavedGame): ExportedGame {
  const { kind, attempt, ranked, main, others, undone, msPlayed, notes } = saved;
  return {
    kind,
    run: runOf(saved) as ExportedGame['run'],
    attempt,
    ranked,
    ...timesOf(main),
    branches: unlessEmpty(
      others.map((branch) => ({ actions: branch.actions, ...timesOf(branch) })),
    ),
    undone: unlessEmpty([...undone]),
    msPlayed: msPlayed || undefined,
    notes: unlessEmpty(notes),
  };
}

/** A player's games as a file. Saves that were set aside go along, to be mended by hand. */
export async function exportGames(
  library: Library,
  owner: Owner,
  settings: ExportFile['settings'],
): Promise<{ text: string; gameCount: number }> {
  await library.saved();
  return library.transact(async (tx) => {
    const games = (await everyGame(library, tx, owner))
      .filter((saved) => !isUntouched(saved))
      .sort((one, other) => one.main.playedAt - other.main.playedAt)
      .map(exported);
    const setAside = await tx.objectStore('damaged').getAll();
    return {
      text: JSON.stringify({ ...EXPORT_FORMAT, settings, games, setAside }),
      gameCount: games.length,
    };
  });
}
