import type { Run } from '../run';
import data from './solutions.json' with { type: 'json' };

/** A run that makes par. The app never asks for one, so the solutions stay out of its bundle. */
export function solutionOf(puzzle: number): Run | undefined {
  const actions = data.solutions[puzzle - 1];
  if (actions === undefined) return undefined;
  return { rules: data.rules, game: { mode: 'puzzle', puzzle }, actions };
}
