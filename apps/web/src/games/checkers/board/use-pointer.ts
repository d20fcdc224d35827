import { type ReadonlySignal, useSignal } from '@preact/signals';
import type { Colour, Hole } from '@sixfold/engine/checkers';
import { useRef } from 'preact/hooks';
import { useSecondTap } from '../second-tap';
import { gapBetween, holeNear, type Spot, spotOf } from './geometry';
import type { Picking } from './use-picking';

/** In pitches. A finger that wobbles less than this is tapping. */
const DRAG_FROM = 0.4;
/** A shorter drag is a tap that slid, and only picks the piece. */
const SHORTEST_MOVE = 0.6;
const MARBLE_RADIUS = 0.42;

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

interface PointerOptions {
  readonly bottom: Colour;
  /** Holes that cannot be acted on, but where a tap is no miss for the hole next door. */
  readonly meant: readonly Hole[];
  readonly aimAt: (hole: Hole | undefined) => void;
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
export function usePointer(picking: Picking, { bottom, meant, aimAt }: PointerOptions): Pointer {
  const press = useRef<Press | undefined>(undefined);
  const dragged = useRef(false);
  const held = useSignal<Spot | undefined>(undefined);
  const isSecondTap = useSecondTap();
  const { picked, movable, marked } = picking;

  function tappedAt(spot: Spot): Hole | undefined {
    const touched = meant.find((hole) => gapBetween(spot, spotOf(hole, bottom)) <= MARBLE_RADIUS);
    return touched ?? holeNear(spot, [...marked, ...movable], bottom);
  }

  const droppedAt = (spot: Spot): Hole | undefined =>
    holeNear(spot, picked === undefined ? [] : [...marked, picked], bottom);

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
    const spot = spotUnder(event);
    const start = event.isPrimary && held.value ? press.current?.start : undefined;
    const hole = start && gapBetween(spot, start) >= SHORTEST_MOVE ? droppedAt(spot) : undefined;
    // Dropped anywhere else, the piece goes back and stays picked.
    if (picking.moveTo(hole)) picking.choose(hole);
    onPointerCancel(event);
  }

  function onClick(event: MouseEvent): void {
    const byKeyboard = event.detail === 0;
    if (byKeyboard) picking.choose(holeOfButton(event));
    else if (!dragged.current) tap(event);
  }

  function tap(event: MouseEvent): void {
    const hole = tappedAt(spotUnder(event)) ?? holeOfButton(event);
    // The first half of a double tap may have picked a piece, and so marked the hole under the finger.
    if (isSecondTap(event) && picking.moveTo(hole)) return;
    picking.choose(hole);
  }

  return {
    held,
    handlers: { onPointerDown, onPointerMove, onPointerUp, onPointerCancel, onClick },
  };
}
