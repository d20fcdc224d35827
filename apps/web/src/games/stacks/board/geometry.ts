import { at, type Grid } from '@sixfold/engine';
import { type Cell, type Content, isStack } from '@sixfold/engine/stacks';

/** Lengths are in hundredths of a cell's width. On screen a cell is 1em wide. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly centres: readonly Point[];
}

export const CELL_WIDTH = 100;
const ROW_PITCH = 80;
const RIM = 12;
const THICKEST_LAYER = 8;

/** Up to this height, a stack hides no number behind it and stays inside the picture. */
const TALLEST = 52;
const ABOVE_FIRST_ROW = TALLEST + 48;
const BELOW_LAST_ROW = 84;

export function layoutOf({ rows, places }: Grid): Layout {
  const width = CELL_WIDTH * Math.max(...rows.map((row) => row.length)) + 2 * RIM;
  return {
    width,
    height: ABOVE_FIRST_ROW + (rows.length - 1) * ROW_PITCH + BELOW_LAST_ROW,
    centres: places.map(({ row, x }) => ({
      x: (width + x * CELL_WIDTH) / 2,
      y: ABOVE_FIRST_ROW + row * ROW_PITCH,
    })),
  };
}

/** The layers of a tall stack grow thinner, so that all of them still show. */
export function layerThickness(tokens: number): number {
  return Math.min(THICKEST_LAYER, TALLEST / tokens);
}

export function heightOf(tokens: number): number {
  return tokens === 0 ? 0 : tokens * layerThickness(tokens);
}

export function tokensIn(content: Content): number {
  return isStack(content) ? content.length : 0;
}

/** The middle of the top face of so many tokens on a cell. */
export function topOf({ centres }: Layout, cell: Cell, tokens: number): Point {
  const { x, y } = at(centres, cell);
  return { x, y: y - heightOf(tokens) };
}

/** A hexagon standing on a corner, seen a little from the front, with rounded corners. */
export function hexagon(width: number, { x, y }: Point = { x: 0, y: 0 }): string {
  const half = width / 2;
  const side = (width * ROW_PITCH) / CELL_WIDTH / 3;
  const corners = [
    [0, -2 * side],
    [half, -side],
    [half, side],
    [0, 2 * side],
    [-half, side],
    [-half, -side],
  ] as const;

  function near(corner: number, towards: number, share: number): string {
    const [fromX, fromY] = at(corners, corner);
    const [toX, toY] = at(corners, (corner + towards + 6) % 6);
    return `${x + fromX + (toX - fromX) * share} ${y + fromY + (toY - fromY) * share}`;
  }
  const curves = corners.map((_, i) => `${near(i, -1, 0.14)}Q${near(i, 0, 0)} ${near(i, 1, 0.14)}`);
  return `M${curves.join('L')}Z`;
}

export function em(length: number): string {
  return `${length / CELL_WIDTH}em`;
}

export function placedAt({ x, y }: Point): { left: string; top: string } {
  return { left: em(x), top: em(y) };
}
