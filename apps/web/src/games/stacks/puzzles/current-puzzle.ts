import type { Game } from '@sixfold/engine/stacks';
import { useEffect, useState } from 'preact/hooks';
import { slotOf } from '../../shared/stacks';
import { owner } from '../../../runtime/storage/owner';
import { loadRecords, records } from '../../../runtime/storage/records';
import { peekSlots } from '../../../runtime/storage/slots';
import { nextPuzzle } from './unlocking';

async function currentPuzzle(): Promise<number> {
  const [slots] = await Promise.all([peekSlots<Game, unknown>(), loadRecords()]);
  const game = slots.get(slotOf('puzzle'))?.game;
  return game?.mode === 'puzzle' ? game.puzzle : (nextPuzzle(records.peek()) ?? 1);
}

/** The puzzle in progress, or else the next to solve. Nothing until the records are loaded. */
export function useCurrentPuzzle(): number | undefined {
  const [current, setCurrent] = useState<number>();
  useEffect(() => void currentPuzzle().then(setCurrent), [owner.value]);
  return current;
}
