import type { Stack } from '@sixfold/engine/stacks';
import type { VNode } from 'preact';
import { SYMBOLS } from '../../../platform/ui/colours';
import { colourName } from '../board/colour';
import { layersOf } from '../board/layers';

/** An inspected stack's runs, top first. The cell's name says the same to a screen reader. */
export function Layers({ stack }: { stack: Stack }): VNode {
  return (
    <div class="banner-layers row figure" aria-hidden="true">
      {layersOf(stack).map(({ colour, count }) => (
        <span data-colour={colourName(colour)}>
          <svg viewBox="-10 -10 20 20">
            <path d={SYMBOLS[colourName(colour)]} />
          </svg>
          {count}
        </span>
      ))}
    </div>
  );
}
