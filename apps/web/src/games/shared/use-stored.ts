import { useEffect, useState } from 'preact/hooks';
import { library, loadRecords, owner } from '../../runtime/device';
import type { Library } from '../../runtime/storage/library';
import type { Owner } from '../../runtime/storage/saved-game';

/**
 * Something about the player's games, kept up to date. Nothing until it has been read, and the
 * records with it. A long read can ask not to be made again at every move in another tab.
 */
export function useStored<Value>(
  read: (from: Library, player: Owner) => Promise<Value>,
  { atEveryMove = true, player = owner.value } = {},
): Value | undefined {
  const [found, setFound] = useState<{ player: Owner; value: Value }>();
  useEffect(() => {
    let latest = 0;
    async function look(): Promise<void> {
      const turn = ++latest;
      const [value] = await Promise.all([read(library, player), loadRecords()]);
      if (turn === latest) setFound({ player, value });
    }
    void look();
    const stop = library.onChange((change) => {
      if (atEveryMove || change === 'milestone') void look();
    });
    return () => {
      latest++;
      stop();
    };
  }, [player]);
  return found?.player === player ? found.value : undefined;
}
