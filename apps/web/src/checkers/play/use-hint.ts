import type { Match, Move } from '@sixfold/engine/checkers';
import { useState } from 'preact/hooks';
import { announce } from '../../ui/LiveRegion';
import { think } from '../../worker/think';
import { text } from '../text';
import { useThought } from '../use-thought';
import { holeInWords } from '../words';

const THINKING_MS = 400;

interface Hint {
  readonly move: Move | undefined;
  readonly ask: () => void;
}

/** What the expert would play here, once asked for. It lasts until the position changes. */
export function useHint(match: Match): Hint {
  const [question, setQuestion] = useState<{ about: Match }>();
  const [answer, setAnswer] = useState<{ about: Match; move: Move }>();
  const open = question?.about === match ? question : undefined;

  useThought(open, async ({ about }, cancel) => {
    const thinking = { level: 'expert', seed: about.run.game.seed, ms: THINKING_MS } as const;
    const move = await think('checkersMove', [about.position, thinking], cancel);
    if (!move) return;
    setQuestion(undefined);
    setAnswer({ about, move });
    announce(text.value.hint(holeInWords(move.from), holeInWords(move.to), move.jumps));
  });

  return {
    move: answer?.about === match ? answer.move : undefined,
    ask: () => setQuestion(open ?? { about: match }),
  };
}
