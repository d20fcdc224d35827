import type { Game } from '@sixfold/engine/stacks';
import { useEffect, useState } from 'preact/hooks';
import type { StacksResult } from '../../shared/stacks';
import { onChange } from '../../../runtime/storage/changes';
import { owner } from '../../../runtime/storage/owner';
import { loadRecords } from '../../../runtime/storage/records';
import type { Slot } from '../../../runtime/storage/schema';
import { peekSlots } from '../../../runtime/storage/slots';

export type SavedGame = Slot<Game, StacksResult>;

/** The games in progress by slot. Nothing until they, and the records, have been read. */
export function useSavedGames(): ReadonlyMap<string, SavedGame> | undefined {
  const [games, setGames] = useState<ReadonlyMap<string, SavedGame>>();
  useEffect(() => {
    async function read(): Promise<void> {
      const [slots] = await Promise.all([peekSlots<Game, StacksResult>(), loadRecords()]);
      setGames(slots);
    }
    void read();
    return onChange(() => void read());
  }, [owner.value]);
  return games;
}
