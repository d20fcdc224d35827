import { RuleError } from '@sixfold/engine';
import { PUZZLE_COUNT, puzzleOf, solutionOf } from '@sixfold/engine/stacks/puzzles';
import { z } from 'zod';
import { op, type Ops } from './op';

export const puzzleOps: Ops = {
  'stacks.puzzle': op(z.object({ puzzle: z.int() }), ({ puzzle }) => {
    const found = puzzleOf(puzzle);
    if (found) return { ...found, solution: solutionOf(puzzle) };
    throw new RuleError(
      'unknown-puzzle',
      `There is no puzzle ${puzzle}: the puzzles are 1 to ${PUZZLE_COUNT}.`,
    );
  }),
};
