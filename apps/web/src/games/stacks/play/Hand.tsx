import './hand.css';
import type { Stack, State } from '@sixfold/engine/stacks';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { motionIsReduced } from '../../../platform/feedback/motion';
import { em, type Point } from '../board/geometry';
import { Piece } from '../board/Piece';
import { text } from '../text';
import { slotWords } from '../words';
import type { Grip } from './grip';
import type { Carrying } from './use-carry';

const DEALT_APART_MS = 60;

/** The dragged stack, drawn inside the board so that a preview's trails lie over it. */
export function Carried({ grip, carrying }: Pick<HandProps, 'grip' | 'carrying'>): VNode | null {
  const carry = carrying.carry.value;
  const stack = grip.stack.value;
  if (!carry || !stack) return null;
  const movedBy = ({ x, y }: Point): string => `translate(${em(x)},${em(y)})`;
  return (
    <div class="carried" style={{ transform: movedBy(carry) }}>
      <div style={{ transform: movedBy(carry.pull) }}>
        <Piece content={stack} />
      </div>
    </div>
  );
}

/** Each stack of a new hand is drawn as it arrives, and not all in the frame of the move. */
function Dealt({ stack, slot }: { stack: Stack; slot: number }): VNode | null {
  const [hasArrived, setHasArrived] = useState(motionIsReduced);
  useEffect(() => {
    const timer = setTimeout(() => setHasArrived(true), slot * DEALT_APART_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!hasArrived) return null;
  return (
    <span>
      <Piece content={stack} />
    </span>
  );
}

interface HandProps {
  state: State;
  grip: Grip;
  carrying: Carrying;
  suggested: number | undefined;
  onPick: (slot: number, byKey: boolean) => void;
}

export function Hand({ state, grip, carrying, suggested, onPick }: HandProps): VNode {
  function click(slot: number, event: MouseEvent): void {
    const byKey = event.detail === 0;
    if (carrying.carry.peek() || (!byKey && carrying.wasDragged())) return;
    onPick(slot, byKey);
  }

  return (
    <div class="hand" role="group" aria-label={text.value.hand}>
      {state.hand.map((stack, slot) => (
        <button
          key={slot}
          type="button"
          aria-label={slotWords(slot, stack)}
          aria-pressed={grip.held.value === slot}
          aria-disabled={!stack || undefined}
          aria-keyshortcuts={String(slot + 1)}
          data-suggested={slot === suggested || undefined}
          onPointerDown={(event) => stack && carrying.press(slot, event)}
          onClick={(event) => click(slot, event)}
        >
          {stack && <Dealt key={state.handNumber} stack={stack} slot={slot} />}
        </button>
      ))}
    </div>
  );
}
