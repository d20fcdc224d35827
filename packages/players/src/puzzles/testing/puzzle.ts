import type { Placement, Puzzle, TokenGoal } from '@sixfold/engine/stacks';

export function puzzle(board: string, stacks: string, goal: TokenGoal, par: number): Puzzle {
  return { board, stacks: stacks.split(' '), goal, par };
}

export function written(solution: readonly Placement[]): string {
  return solution.map(({ slot, cell }) => `${slot}>${cell}`).join(' ');
}
