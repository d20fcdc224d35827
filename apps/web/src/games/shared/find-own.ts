import { library, owner } from '../../runtime/device';
import { findGame } from '../../runtime/storage/queries';
import type { SavedGame } from '../../runtime/storage/saved-game';

/** The player's game that a replay's address names, showing the branch that it names. */
export async function findOwn(query: URLSearchParams): Promise<SavedGame | undefined> {
  const saved = await findGame(library, owner.peek(), query.get('id') ?? '');
  const branch = saved?.others[Number(query.get('branch')) - 1];
  return saved && branch ? { ...saved, main: branch } : saved;
}
