import { at, range } from '@sixfold/engine';
import { type Board, HOLE } from '@sixfold/engine/stacks';

/** A cell in axial coordinates, in which turning and mirroring are sums. */
interface Spot {
  readonly q: number;
  readonly r: number;
  readonly content: string;
}

const SIXTH_TURNS = 6;

function turned(spots: readonly Spot[], turns: number): readonly Spot[] {
  if (turns === 0) return spots;
  const once = spots.map(({ q, r, content }) => ({ q: -r, r: q + r, content }));
  return turned(once, turns - 1);
}

/** From the first cell, with the colours numbered as they come. */
function describe(spots: readonly Spot[]): string {
  const sorted = spots.toSorted((one, other) => one.r - other.r || one.q - other.q);
  const origin = at(sorted, 0);
  const text = sorted.map(({ q, r, content }) => `${q - origin.q},${r - origin.r}:${content}`);
  const colours = [...new Set(text.join().match(/[a-h]/g))];
  return text.join(' ').replace(/[a-h]/g, (colour) => String(colours.indexOf(colour)));
}

/** A text that two boards share exactly when one is the other turned, mirrored or recoloured. */
export function likenessOf({ grid, cells }: Board): string {
  const spots = grid.places
    .map(({ row, x }, cell) => ({ q: (x - row) / 2, r: row, content: at(cells, cell) }))
    .filter(({ content }) => content !== HOLE);
  const mirrored = spots.map(({ q, r, content }) => ({ q: r, r: q, content }));
  const views = range(SIXTH_TURNS).flatMap((turns) => [
    turned(spots, turns),
    turned(mirrored, turns),
  ]);
  return at(views.map(describe).sort(), 0);
}
