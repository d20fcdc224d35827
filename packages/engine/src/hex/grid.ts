import { at, range } from '../list';

/** Where a cell lies. `row` and `index` count from 0. */
export interface Place {
  readonly row: number;
  readonly index: number;
  /** Half cells to the right of the board's middle line. */
  readonly x: number;
}

/** The six directions in reading order, so `5 - direction` is the opposite one. */
export const DIRECTIONS = [
  { x: -1, row: -1 },
  { x: 1, row: -1 },
  { x: -2, row: 0 },
  { x: 2, row: 0 },
  { x: -1, row: 1 },
  { x: 1, row: 1 },
] as const;

/** Centred rows of hexagonal cells, numbered from 0 in reading order. Both games' boards are grids. */
export interface Grid {
  /** The cells of each row. */
  readonly rows: readonly (readonly number[])[];
  readonly places: readonly Place[];
  /** For each cell, what lies one step away in each of `DIRECTIONS`; `undefined` is off the board. */
  readonly around: readonly (readonly (number | undefined)[])[];
  /** For each cell, its neighbours in rising order. */
  readonly neighbours: readonly (readonly number[])[];
}

export function centredGrid(rowLengths: readonly number[]): Grid {
  const places: Place[] = [];
  const rows = rowLengths.map((length, row) =>
    range(length).map((index) => places.push({ row, index, x: 2 * index - (length - 1) }) - 1),
  );

  function cellAt(row: number, x: number): number | undefined {
    const cells = rows[row];
    return cells?.[(x + cells.length - 1) / 2];
  }

  const around = places.map(({ row, x }) =>
    DIRECTIONS.map((step) => cellAt(row + step.row, x + step.x)),
  );
  const neighbours = around.map((cells) => cells.filter((cell) => cell !== undefined));
  return { rows, places, around, neighbours };
}

/** The number of steps between two cells, whatever lies between. */
export function distance(grid: Grid, from: number, to: number): number {
  const start = at(grid.places, from);
  const end = at(grid.places, to);
  const rows = Math.abs(start.row - end.row);
  return rows + Math.max(0, (Math.abs(start.x - end.x) - rows) / 2);
}
