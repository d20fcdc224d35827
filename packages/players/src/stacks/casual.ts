import type { Random } from '@sixfold/engine';
import { freeCells, neighboursOf, type Placement, topColour } from '@sixfold/engine/stacks';
import type { View } from './view';

/** The yardstick for difficulty: any placement that touches its top colour, or else any at all. */
export function casualPlacement({ board, hand }: View, random: Random): Placement {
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
  return random.pick(touching.length > 0 ? touching : all);
}
