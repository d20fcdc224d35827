import type { Idea } from '@sixfold/engine/stacks/puzzles';

/** How a chapter's drafts are drawn, so that enough of them need its idea. */
export interface Recipe {
  readonly idea: Idea;
  /** The par of each puzzle. The first is short and sparse, to teach the idea. */
  readonly pars: readonly number[];
  readonly holes?: number;
  readonly rocks?: number;
  /** The free cells at the start, if they are to be scarce. */
  readonly free?: number;
  /** The share of stacks on the board that are of one colour, in per cent. */
  readonly plain?: number;
  readonly hasGoalColour?: boolean;
}

const GENTLE = [2, 3, 3, 3, 3, 4, 4, 4, 4, 5];
const STEADY = [2, 3, 3, 3, 4, 4, 4, 5, 5, 6];
const STEEP = [2, 3, 3, 4, 4, 5, 5, 5, 6, 6];

export const RECIPES: readonly Recipe[] = [
  { idea: 'merge', pars: [1, 2, 2, 2, 2, 2, 3, 3, 3, 3], plain: 70 },
  { idea: 'bridge', pars: GENTLE, plain: 50 },
  { idea: 'direction', pars: GENTLE, plain: 70 },
  { idea: 'uncover', pars: GENTLE, plain: 10, hasGoalColour: true },
  { idea: 'order', pars: STEADY },
  { idea: 'holes', pars: STEADY, holes: 2 },
  { idea: 'rocks', pars: STEADY, rocks: 3 },
  { idea: 'colour', pars: STEADY, hasGoalColour: true },
  { idea: 'room', pars: [2, 3, 4, 4, 5, 5, 6, 6, 7, 7], free: 2, plain: 50 },
  { idea: 'quiet', pars: STEADY },
  { idea: 'haul', pars: STEEP },
  { idea: 'combo', pars: STEEP, plain: 10 },
];
