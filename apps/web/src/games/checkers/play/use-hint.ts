import type { Match, Move } from '@sixfold/engine/checkers';
import { useState } from 'preact/hooks';
import { announce } from '../../../platform/ui/LiveRegion';
import { think } from '../../../platform/worker/think';
import { useThought } from '../../../platform/worker/use-thought';
import { text } from '../text';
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
  const known = answer?.about === match ? answer.move : undefined;

  function give(about: Match, move: Move): void {
    setQuestion(undefined);
    setAnswer({ about, move });
    announce(text.value.hint(holeInWords(move.from), holeInWords(move.to), move.jumps));
  }

  useThought(open, async ({ about }, cancel) => {
    const move = await think('checkersHint', [about.position, THINKING_MS], cancel);
    if (move) give(about, move);
  });

  /** A second search could choose another move. The copy is new advice, which empties the hand. */
  function ask(): void {
    if (known) give(match, { ...known });
    else setQuestion(open ?? { about: match });
  }

  return { move: known, ask };
}
