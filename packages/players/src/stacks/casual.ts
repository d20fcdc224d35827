import type { Random } from '@sixfold/engine';
import { freeCells, neighboursOf, type Placement, topColour } from '@sixfold/engine/stacks';
import type { View } from './view';

/** The placements that touch a stack with the same top colour, or all of them if none does. */
export function casualChoices({ board, hand }: Pick<View, 'board' | 'hand'>): Placement[] {
  const free = freeCells(board);
  const all: Placement[] = [];
  const touching: Placement[] = [];

  hand.forEach((stack, slot) => {
    if (stack === null) return;
    const colour = topColour(stack);
    for (const cell of free) {
      all.push({ slot, cell });
      if (neighboursOf(board, cell).some((other) => topColour(board.cells[other]!) === colour)) {
        touching.push({ slot, cell });
      }
    }
  });
  return touching.length > 0 ? touching : all;
}

/** The casual player: the yardstick for difficulty. */
export function casualPlacement(view: View, random: Random): Placement {
  return random.pick(casualChoices(view));
}
