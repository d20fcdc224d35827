import { at, bestBy } from '@sixfold/engine';
import { type Board, type Cell, freeCells } from '@sixfold/engine/stacks';
import { CELL_WIDTH, layoutOf, type Point } from '../board/geometry';

/** A press that moves less than this many pixels is a tap. */
const TAP_SLOP = 8;

/** A stack rides above a finger by this much: a cell's width, within what a thumb can reach. */
const LIFT = { least: 56, most: 80 };

/** A little more than a cell's own half, so that a near miss still counts. */
const REACH = 64;

/** Where the carried stack is in the window, how wide a cell is there, and the cell below it. */
export interface Carry extends Point {
  readonly size: number;
  readonly cell: Cell | undefined;
}

export function carryAt(pointer: PointerEvent, board: Board, frame: DOMRect): Carry {
  const { width, centres } = layoutOf(board.grid);
  const scale = frame.width / width;
  const size = CELL_WIDTH * scale;
  const lift =
    pointer.pointerType === 'mouse' ? 0 : Math.min(LIFT.most, Math.max(LIFT.least, size));
  const [x, y] = [pointer.clientX, pointer.clientY - lift];

  function distanceTo(cell: Cell): number {
    const centre = at(centres, cell);
    return Math.hypot((x - frame.left) / scale - centre.x, (y - frame.top) / scale - centre.y);
  }
  const near = freeCells(board).filter((cell) => distanceTo(cell) <= REACH);
  const cell = near.length > 0 ? bestBy(near, [(free) => -distanceTo(free)]) : undefined;
  return { x, y, size, cell };
}

interface DragHandlers {
  readonly onStart: () => void;
  readonly onMove: (pointer: PointerEvent) => void;
  readonly onDrop: (pointer: PointerEvent) => void;
  /** Last of all, however the press ended. */
  readonly onEnd: (dragged: boolean) => void;
}

/** Follows one pointer from its press, and no other. Returns the way to call the drag off. */
export function followDrag(press: PointerEvent, handlers: DragHandlers): () => void {
  const listening = new AbortController();
  let dragged = false;

  function end(): void {
    if (listening.signal.aborted) return;
    listening.abort();
    handlers.onEnd(dragged);
  }

  function on(type: `pointer${'move' | 'up' | 'cancel'}`, act: DragHandlers['onMove']): void {
    const listener = (event: PointerEvent): void => {
      if (event.pointerId === press.pointerId) act(event);
    };
    addEventListener(type, listener, { signal: listening.signal });
  }

  on('pointermove', (event) => {
    const moved = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
    if (!dragged && moved < TAP_SLOP) return;
    if (!dragged) handlers.onStart();
    dragged = true;
    handlers.onMove(event);
  });
  on('pointerup', (event) => {
    if (dragged) handlers.onDrop(event);
    end();
  });
  on('pointercancel', end);
  addEventListener('blur', end, { signal: listening.signal });
  return end;
}
