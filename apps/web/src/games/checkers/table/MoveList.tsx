import './move-list.css';
import type { Step } from '@sixfold/engine/checkers';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Marble } from '../board/Marble';
import type { Steps } from '../steps';
import { text } from '../text';
import { eventInWords } from '../words';

function Entries({ step }: { step: Step }): VNode[] {
  return useMemo(
    () =>
      step.events.toReversed().map((event) => (
        <li class={event.type === 'move' ? undefined : 'notable'}>
          {event.type !== 'end' && <Marble colour={event.colour} />}
          {eventInWords(event)}
        </li>
      )),
    [step, text.value],
  );
}

/** All that has happened, the latest first. */
export function MoveList({ steps }: { steps: Steps }): VNode {
  if (steps.length === 1) return <p class="move-list soft small">{text.value.noMoves}</p>;
  return (
    <ol class="move-list plain-list small" aria-label={text.value.moves} tabIndex={0} reversed>
      {steps.map((step, index) => <Entries key={index} step={step} />).reverse()}
    </ol>
  );
}
