import type { Placement, Puzzle } from '@sixfold/engine/stacks';

/** A set game of four stacks. The last one clears the board, with what the first three left. */
export const FIRST_GAME: Puzzle = {
  board: '. . ./. . . ddddccccc/. bbbbdddd .',
  stacks: ['bbbaaaa', 'ccaaa', 'aaa', 'bbbddccc'],
  goal: { tokens: 40 },
  par: 4,
};

export interface Lesson extends Placement {
  readonly name: 'place' | 'merge' | 'collect' | 'combo';
}

export const LESSONS: readonly Lesson[] = [
  { name: 'place', slot: 0, cell: 7 },
  { name: 'merge', slot: 1, cell: 4 },
  { name: 'collect', slot: 2, cell: 5 },
  { name: 'combo', slot: 0, cell: 5 },
];
