// A write begun as the page closes may never happen, but `localStorage` is written at once. So a
// page that goes out of sight leaves its unsaved games there, for the next page to save.
import { isSound, randomName, type SavedGame } from './saved-game';

const PREFIX = 'sixfold.pending.';

export type KeyValueStore = Pick<Storage, 'length' | 'key' | 'getItem' | 'setItem' | 'removeItem'>;

interface PendingWrites {
  readonly keep: (games: readonly SavedGame[]) => void;
  /** Gives `save` what other pages have left, which is then this page's to keep. */
  readonly adopt: (save: (games: SavedGame[]) => void) => void;
}

function gamesIn(json: string | null): SavedGame[] {
  try {
    return (JSON.parse(json ?? '') as SavedGame[]).filter(isSound);
  } catch {
    return [];
  }
}

/** Where storage is full or forbidden, even getting the store may throw. Nothing can be done then. */
export function pendingWrites(getStore: () => KeyValueStore): PendingWrites {
  const ownKey = PREFIX + randomName();
  function attempt(work: (store: KeyValueStore) => void): void {
    try {
      work(getStore());
    } catch {
      // The database's own warning says that games are not being saved.
    }
  }

  return {
    keep: (games) =>
      attempt((store) => {
        if (games.length > 0) store.setItem(ownKey, JSON.stringify(games));
        else store.removeItem(ownKey);
      }),
    adopt: (save) =>
      attempt((store) => {
        for (const key of Array.from(store, (_, index) => store.key(index))) {
          if (!key?.startsWith(PREFIX) || key === ownKey) continue;
          const games = gamesIn(store.getItem(key));
          store.removeItem(key);
          save(games);
        }
      }),
  };
}
