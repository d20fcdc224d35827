import {
  type Board,
  boardAfter,
  type CascadeEvent,
  cascadeIn,
  type Cell,
  type Colour,
  FREE,
  type Stack,
  type State,
} from '@sixfold/engine/stacks';

/** A stack held over a cell, and what the engine says would follow. */
export interface Preview {
  readonly cell: Cell;
  readonly stack: Stack;
  /** With the stack on it, before anything moves. */
  readonly board: Board;
  readonly events: readonly CascadeEvent[];
}

/** A dotted line of the preview. */
export interface Trail {
  readonly from: Cell;
  readonly to: Cell;
  readonly count: number;
  readonly colour: Colour;
  /** Which merge of the cascade it belongs to, from 0. */
  readonly merge: number;
}

export function previewOf(state: State, stack: Stack, cell: Cell): Preview | undefined {
  const { board } = state;
  if (board.cells[cell] !== FREE) return undefined;
  const { events } = cascadeIn(state, cell, stack);
  return { cell, stack, events, board: boardAfter(board, { type: 'place', slot: 0, cell, stack }) };
}

export function trailsOf(events: readonly CascadeEvent[]): Trail[] {
  return events
    .filter((event) => event.type === 'merge')
    .flatMap(({ colour, hops }, merge) => hops.map((hop) => ({ ...hop, colour, merge })));
}

/** The cells that a cascade changes. */
export function cellsIn(events: readonly CascadeEvent[]): Cell[] {
  return events.flatMap((event) =>
    event.type === 'merge' ? event.hops.flatMap(({ from, to }) => [from, to]) : event.rocks,
  );
}
