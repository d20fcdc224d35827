import { at } from '@sixfold/engine';
import type { Cell } from '@sixfold/engine/stacks';
import type { VNode } from 'preact';
import { hexagon, type Layout } from './geometry';

interface SlabProps {
  layout: Layout;
  /** Every cell but the holes, through which the table shows. */
  cells: readonly Cell[];
}

/** The wood, with a well for each cell. */
export function Slab({ layout, cells }: SlabProps): VNode {
  function hexagons(width: number, lower = 0): string {
    const centres = cells.map((cell) => at(layout.centres, cell));
    return centres.map(({ x, y }) => hexagon(width, { x, y: y + lower })).join('');
  }
  return (
    <svg class="slab" viewBox={`0 0 ${layout.width} ${layout.height}`} aria-hidden="true">
      <path class="slab-shadow" d={hexagons(120, 21)} />
      <path class="slab-side" d={hexagons(122, 14) + hexagons(122, 7)} />
      <path class="slab-bevel" d={hexagons(122)} />
      <path class="slab-top" d={hexagons(117, 0.5)} />
      <path class="slab-bevel" d={hexagons(90, 2)} />
      <path class="slab-wall" d={hexagons(90)} />
      <path class="slab-floor" d={hexagons(84, 3)} />
    </svg>
  );
}
