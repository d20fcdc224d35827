import { type ReadonlySignal, useSignal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import { type Carry, carryAt, followDrag } from './drag';
import type { Grip } from './grip';
import type { Play } from './play';

export interface Carrying {
  readonly carry: ReadonlySignal<Carry | undefined>;
  readonly press: (slot: number, event: PointerEvent) => void;
  /** Whether the last press became a drag, so that the click after it is no tap. */
  readonly wasDragged: () => boolean;
}

/** Dragging a stack from the hand to the board that `frame` measures. */
export function useCarry(play: Play, grip: Grip, frame: () => DOMRect | undefined): Carrying {
  const carry = useSignal<Carry>();
  const callOff = useRef<(() => void) | undefined>(undefined);
  const dragged = useRef(false);

  // Whatever empties the hand, such as Esc, a pause or another tab, calls the drag off too.
  useEffect(() => {
    const stop = grip.held.subscribe(() => carry.peek() && callOff.current?.());
    return () => {
      stop();
      callOff.current?.();
    };
  }, [grip]);

  function press(slot: number, event: PointerEvent): void {
    const boardFrame = frame();
    if (callOff.current || event.button !== 0 || !boardFrame) return;
    dragged.current = false;
    const carried = (pointer: PointerEvent): Carry =>
      carryAt(pointer, play.session.state.peek().board, boardFrame);

    callOff.current = followDrag(event, {
      onStart: () => grip.pickUp(slot),
      onMove(pointer) {
        carry.value = carried(pointer);
        grip.aim.value = carry.value.cell;
      },
      onDrop(pointer) {
        const { cell } = carried(pointer);
        if (cell !== undefined) grip.choose(cell);
      },
      onEnd(wasDrag) {
        callOff.current = undefined;
        carry.value = undefined;
        dragged.current = wasDrag;
        if (!wasDrag) return;
        grip.aim.value = undefined;
        if (grip.held.peek() === slot) grip.letGo();
      },
    });
  }
  return { carry, press, wasDragged: () => dragged.current };
}
