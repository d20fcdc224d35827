import { type ReadonlySignal, useSignal } from '@preact/signals';
import type { Hole } from '@sixfold/engine/checkers';
import { useRef } from 'preact/hooks';
import { gapBetween, holeNear, type Spot } from './geometry';
import type { Picking } from './use-picking';

/** In pitches. A finger that wobbles less than this is tapping. */
const DRAG_FROM = 0.4;

interface Press {
  readonly pointerId: number;
  readonly piece: Hole;
  readonly start: Spot;
}

interface Pointer {
  /** Where the picked piece is held, during a drag. */
  readonly held: ReadonlySignal<Spot | undefined>;
  readonly handlers: Record<`onPointer${'Down' | 'Move' | 'Up' | 'Cancel'}`, PointerHandler> & {
    onClick: (event: MouseEvent) => void;
  };
}

type PointerHandler = (event: PointerEvent) => void;

/** The board's font size is one pitch. */
function spotUnder({ currentTarget, clientX, clientY }: MouseEvent): Spot {
  const board = currentTarget as HTMLElement;
  const { left, top, width, height } = board.getBoundingClientRect();
  const pitch = parseFloat(getComputedStyle(board).fontSize);
  return { x: (clientX - left - width / 2) / pitch, y: (clientY - top - height / 2) / pitch };
}

export function holeOfButton({ target }: Event): Hole | undefined {
  return target instanceof HTMLButtonElement ? Number(target.value) : undefined;
}

/** Tap-tap and drag. Both go by the nearest hole that can be acted on, to forgive a slight miss. */
export function usePointer(picking: Picking, aimAt: (hole: Hole | undefined) => void): Pointer {
  const press = useRef<Press | undefined>(undefined);
  const dragged = useRef(false);
  const held = useSignal<Spot | undefined>(undefined);
  const { picked, movable, marked } = picking;

  const tappedAt = (spot: Spot): Hole | undefined => holeNear(spot, [...marked, ...movable]);
  const droppedAt = (spot: Spot): Hole | undefined =>
    holeNear(spot, picked === undefined ? [] : [...marked, picked]);

  function onPointerDown(event: PointerEvent): void {
    if (!event.isPrimary || event.button !== 0) return;
    const start = spotUnder(event);
    const piece = tappedAt(start);
    const isPiece = piece !== undefined && movable.includes(piece);
    press.current = isPiece ? { pointerId: event.pointerId, piece, start } : undefined;
    dragged.current = false;
  }

  function onPointerMove(event: PointerEvent): void {
    if (!event.isPrimary || movable.length === 0) return;
    const spot = spotUnder(event);
    const pressed = event.buttons > 0 ? press.current : undefined;
    if (pressed && !dragged.current && gapBetween(spot, pressed.start) > DRAG_FROM) {
      dragged.current = true;
      (event.currentTarget as HTMLElement).setPointerCapture(pressed.pointerId);
      picking.pick(pressed.piece);
    }
    if (pressed && dragged.current) held.value = spot;
    aimAt(held.value ? droppedAt(spot) : tappedAt(spot));
  }

  function onPointerCancel(event: PointerEvent): void {
    if (!event.isPrimary) return;
    press.current = undefined;
    held.value = undefined;
  }

  function onPointerUp(event: PointerEvent): void {
    const hole = event.isPrimary && held.value ? droppedAt(spotUnder(event)) : undefined;
    // Dropped anywhere else, the piece goes back and stays picked.
    if (picking.moveTo(hole)) picking.choose(hole);
    onPointerCancel(event);
  }

  function onClick(event: MouseEvent): void {
    const byKeyboard = event.detail === 0;
    if (byKeyboard) picking.choose(holeOfButton(event));
    else if (!dragged.current) picking.choose(tappedAt(spotUnder(event)) ?? holeOfButton(event));
  }

  return {
    held,
    handlers: { onPointerDown, onPointerMove, onPointerUp, onPointerCancel, onClick },
  };
}
