import { centredGrid, type Grid } from '../hex/grid';
import { at } from '../list';
import { COLOURS, type Stack } from './stack';

export const FREE = '.';
export const ROCK = '#';
export const HOLE = '_';

/** A cell's number, from 0 in reading order. */
export type Cell = number;

/** What a cell holds: `FREE`, `ROCK`, `HOLE` or a stack. */
export type Content = string;

export interface Board {
  readonly grid: Grid;
  readonly cells: readonly Content[];
}

const ROW_LENGTHS = {
  mini: [2, 3, 4, 3, 2],
  standard: [3, 4, 5, 4, 3],
  large: [4, 5, 6, 7, 6, 5, 4],
} as const;

export type BoardSize = keyof typeof ROW_LENGTHS;

export function emptyBoard(size: BoardSize): Board {
  const grid = centredGrid(ROW_LENGTHS[size]);
  return { grid, cells: grid.places.map(() => FREE) };
}

export function isStack(content: Content): boolean {
  return content !== FREE && content !== ROCK && content !== HOLE;
}

export function stackAt(board: Board, cell: Cell): Stack {
  return board.cells[cell]!;
}

export function freeCells(board: Board): Cell[] {
  return [...board.cells.keys()].filter((cell) => board.cells[cell] === FREE);
}

export function neighboursOf(board: Board, cell: Cell): readonly Cell[] {
  return at(board.grid.neighbours, cell);
}

/** The top token as a number, which is much quicker to compare than a letter. */
function topOf(content: Content): number {
  return content.charCodeAt(content.length - 1);
}

const FIRST_COLOUR = topOf(COLOURS[0]);

/** The neighbours whose top colour is that of the stack on `cell`. */
export function matchingNeighbours({ grid, cells }: Board, cell: Cell): Cell[] {
  const top = topOf(cells[cell]!);
  const matching: Cell[] = [];
  if (top < FIRST_COLOUR) return matching;
  for (const other of grid.neighbours[cell]!)
    if (topOf(cells[other]!) === top) matching.push(other);
  return matching;
}

/** Builds no list, since a cascade asks this of many cells after each merge. */
export function hasMatchingNeighbour({ grid, cells }: Board, cell: Cell): boolean {
  const top = topOf(cells[cell]!);
  if (top < FIRST_COLOUR) return false;
  for (const other of grid.neighbours[cell]!) if (topOf(cells[other]!) === top) return true;
  return false;
}

/** A board whose cells are free to change. */
export function copyOf({ grid, cells }: Board): Board & { readonly cells: Content[] } {
  return { grid, cells: cells.slice() };
}

export function withContent(before: Board, cell: Cell, content: Content): Board {
  const board = copyOf(before);
  board.cells[cell] = content;
  return board;
}
