import type { Step } from '@sixfold/engine/checkers';
import { useLayoutEffect, useState } from 'preact/hooks';
import { announce } from '../../../platform/ui/LiveRegion';
import type { SeatNames } from '../../shared/checkers-seats';
import type { Steps } from '../steps';
import { text } from '../text';
import { stepInWords } from '../words';

export interface LookBack {
  /** The step that the board shows in place of the game, if it does. */
  readonly at: number | undefined;
  readonly show: (step: number) => void;
  readonly leave: () => void;
}

export function stepNumberInWords(step: number, steps: Steps): string {
  return step === 0 ? text.value.opening : text.value.moveOf(step, steps.length - 1);
}

/** Looking back changes nothing and is not saved. Esc ends it, unless a dialog is open. */
export function useLookBack(steps: Steps, names: SeatNames, onLeave: () => void): LookBack {
  // Held by identity, so that it stays as the game goes on, and ends with an Undo or another game.
  const [shown, setShown] = useState<Step>();
  const at = shown && steps.includes(shown) ? steps.indexOf(shown) : undefined;

  function show(number: number): void {
    const step = steps[number];
    if (!step) return;
    setShown(step);
    if (at === undefined) announce(`${text.value.lookingBack}.`);
    announce([`${stepNumberInWords(number, steps)}.`, ...stepInWords(step, names)].join(' '));
  }

  function leave(): void {
    if (at === undefined) return;
    setShown(undefined);
    announce(text.value.backInGame);
    onLeave();
  }

  useLayoutEffect(() => {
    function onKeyDown({ key }: KeyboardEvent): void {
      if (key === 'Escape' && !document.querySelector('dialog[open]')) leave();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [at]);

  return { at, show, leave };
}
