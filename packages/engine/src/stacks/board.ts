import { centredGrid, type Grid } from '../hex/grid';
import { at } from '../list';
import { type Stack, topColour } from './stack';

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
  return at(board.cells, cell);
}

export function freeCells(board: Board): Cell[] {
  return [...board.cells.keys()].filter((cell) => board.cells[cell] === FREE);
}

export function neighboursOf(board: Board, cell: Cell): readonly Cell[] {
  return at(board.grid.neighbours, cell);
}

/** The neighbours whose top colour is that of the stack on `cell`; none if it holds no stack. */
export function matchingNeighbours(board: Board, cell: Cell): Cell[] {
  const content = at(board.cells, cell);
  if (!isStack(content)) return [];
  const colour = topColour(content);
  return neighboursOf(board, cell).filter((other) => topColour(stackAt(board, other)) === colour);
}

/** Builds no list, since a cascade asks this of every cell after each merge. */
export function hasMatchingNeighbour(board: Board, cell: Cell): boolean {
  const content = stackAt(board, cell);
  if (!isStack(content)) return false;
  const colour = topColour(content);
  return neighboursOf(board, cell).some((other) => topColour(stackAt(board, other)) === colour);
}

export function withContent(board: Board, cell: Cell, content: Content): Board {
  const cells = [...board.cells];
  cells[cell] = content;
  return { grid: board.grid, cells };
}
