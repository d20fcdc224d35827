import type { Mode, State } from '@sixfold/engine/stacks';
import { useEffect } from 'preact/hooks';
import { bestRecord, type StacksSession } from '../shared/stacks';
import { records } from '../../runtime/storage/records';

/** The most points in a mode, with tools or without. */
export function personalBest(mode: Mode): number | undefined {
  const bests = [true, false].flatMap(
    (tools) => records.value[bestRecord('points', mode, tools)] ?? [],
  );
  return bests.length > 0 ? Math.max(...bests) : undefined;
}

function recordAtStake({ game, usedTools }: State): string {
  return bestRecord('points', game.mode, usedTools);
}

/**
 * Whether the game has beaten the record that stood when it began. That one is noted with the
 * game, since an Endless game raises the record as it goes.
 */
export function useNewRecord(session: StacksSession): boolean {
  const state = session.state.value;
  const name = recordAtStake(state);
  const before = session.extra.value[name];
  const toNote = before === undefined && state.actions > 0 && state.game.mode !== 'level';

  useEffect(() => {
    if (toNote) session.setExtra({ [name]: records.peek()[name] ?? 0 });
  }, [toNote, name]);

  const stands = state.points >= (records.value[name] ?? 0);
  return typeof before === 'number' && state.points > before && stands;
}
