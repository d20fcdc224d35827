import './move-list.css';
import { type CheckersEvent, holeName, type Move, type Step } from '@sixfold/engine/checkers';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { SeatNames } from '../../shared/checkers-seats';
import { Marble } from '../board/Marble';
import { matchOf, type Steps } from '../steps';
import { text } from '../text';
import { EventText } from './EventText';

const STEPS_BY_KEY: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
  Home: -Infinity,
  End: Infinity,
};

function ShortMove({ move, number }: { move: Move; number: number }): VNode {
  return (
    <>
      <span class="move-number" aria-hidden="true">
        {number}
      </span>
      <span class="short-move" aria-hidden="true" translate={false}>
        {holeName(move.from)}–{holeName(move.to)}
        {move.jumps > 1 && <b>×{move.jumps}</b>}
      </span>
    </>
  );
}

interface EntriesProps {
  step: Step;
  names: SeatNames;
  isShown: boolean;
  isTabStop: boolean;
}

/** The action itself is a button, and what followed from it is told after. */
function Entries({ step, names, isShown, isTabStop }: EntriesProps): VNode[] {
  const number = step.state.actionCount;

  function entryOf(event: CheckersEvent, index: number): VNode {
    const isMove = event.type === 'move';
    const content = (
      <>
        {event.type !== 'end' && <Marble colour={event.colour} />}
        <span class={isMove ? 'unseen' : undefined}>
          <EventText event={event} step={step} names={names} />
        </span>
        {isMove && <ShortMove move={event} number={number} />}
      </>
    );
    return (
      <li class={isMove ? undefined : 'notable'}>
        {index === 0 ? (
          <button type="button" value={number} tabIndex={isTabStop ? 0 : -1} aria-current={isShown}>
            {content}
          </button>
        ) : (
          <p>{content}</p>
        )}
      </li>
    );
  }

  // A long game has thousands, and a move changes two.
  return useMemo(() => step.events.map(entryOf), [step, names, isShown, isTabStop]);
}

function numberOfButton({ target }: Event): number | undefined {
  const button = (target as Element).closest('button');
  return button ? Number(button.value) : undefined;
}

interface MoveListProps {
  steps: Steps;
  names: SeatNames;
  /** The step that is being looked back at. */
  shown: number | undefined;
  onShow: (step: number) => void;
}

/** All that has happened, in order. It is one Tab stop, and the arrow keys go along it. */
export function MoveList({ steps, names, shown, onShow }: MoveListProps): VNode {
  const list = useRef<HTMLOListElement>(null);
  const last = steps.length - 1;
  const within = (number: number): number => Math.min(Math.max(number, 1), last);
  const tabStop = within(shown ?? last);
  const buttonOf = (number: number): HTMLElement | null | undefined =>
    list.current?.querySelector(`[value="${number}"]`);

  // Only the list scrolls, which `scrollIntoView` cannot promise. In a dialog it has no size at first.
  useLayoutEffect(() => {
    const [frame, button] = [list.current, buttonOf(tabStop)];
    if (!frame || !button) return undefined;
    const sizing = new ResizeObserver(() => {
      const top = button.offsetTop - frame.scrollTop;
      const isInView = top >= 0 && top + button.offsetHeight <= frame.clientHeight;
      if (shown === undefined) frame.scrollTop = frame.scrollHeight;
      else if (!isInView) frame.scrollTop += top - (frame.clientHeight - button.offsetHeight) / 2;
    });
    sizing.observe(frame);
    return () => sizing.disconnect();
  }, [shown, last]);

  function onKeyDown(event: KeyboardEvent): void {
    const [from, by] = [numberOfButton(event), STEPS_BY_KEY[event.key]];
    if (from === undefined || by === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    buttonOf(within(from + by))?.focus();
  }

  function onClick(event: MouseEvent): void {
    const number = numberOfButton(event);
    if (number !== undefined) onShow(number);
  }

  if (last === 0) return <p class="move-list soft small">{text.value.noMoves}</p>;
  return (
    <ol
      ref={list}
      class="move-list plain-list"
      aria-label={text.value.moves}
      data-seats={matchOf(steps).run.game.seats.length}
      onKeyDown={onKeyDown}
      onClick={onClick}
    >
      {steps.map((step, number) => (
        <Entries
          key={number}
          step={step}
          names={names}
          isShown={number === shown}
          isTabStop={number === tabStop}
        />
      ))}
    </ol>
  );
}
