import type { Puzzle, State } from '@sixfold/engine/stacks';
import type { Hint } from '@sixfold/players/puzzles';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { announce } from '../../../platform/ui/LiveRegion';
import { notify } from '../../../platform/ui/notices';
import { prepareToThink, think } from '../../../platform/worker/think';
import { moveWords } from '../move-words';
import type { StacksSession } from '../session';
import { text } from './text';

export interface HintRequest {
  /** For the present position only. */
  readonly hint: Hint | undefined;
  readonly thinking: boolean;
  readonly ask: () => void;
}

/** What a hint says beyond the move that it marks on the board. */
export function hintWords({ undo, move }: Hint): string {
  const { hintMove, hintUndo, hintFinish } = text.value;
  if (undo === 0) return hintMove;
  return move ? `${hintUndo(undo)} ${hintFinish}` : hintUndo(undo);
}

export function useHint(session: StacksSession, puzzle: Puzzle): HintRequest {
  const state = session.state.value;
  const [asked, setAsked] = useState<{ state: State; hint?: Hint }>();
  const current = asked?.state === state ? asked : undefined;
  const untilNextMove = useMemo(() => new AbortController(), [state]);
  useLayoutEffect(() => () => untilNextMove.abort(), [untilNextMove]);
  useEffect(prepareToThink, []);

  async function ask(): Promise<void> {
    setAsked({ state });
    const hint = await think('puzzleHint', [session.run(), puzzle], untilNextMove.signal);
    if (!hint) return;
    setAsked({ state, hint });
    announce(hint.move ? `${hintWords(hint)} ${moveWords(state, hint.move)}` : hintWords(hint));
  }

  function fail(): void {
    setAsked(undefined);
    notify(text.value.hintFailed);
  }

  return {
    hint: current?.hint,
    thinking: current !== undefined && !current.hint,
    ask: () => void ask().catch(fail),
  };
}
