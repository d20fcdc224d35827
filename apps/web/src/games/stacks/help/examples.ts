import type { Cell, Stack } from '@sixfold/engine/stacks';

/** One placement to watch. What it does is for the engine to say. */
export interface Example {
  readonly board: string;
  readonly stack: Stack;
  readonly cell: Cell;
}

export const EXAMPLES = {
  merge: { board: 'bbaaa . cc', stack: 'ddaa', cell: 1 },
  collect: { board: 'bbbbbbb . #', stack: 'bbb', cell: 1 },
  bridge: { board: 'ddddd . aaddd', stack: 'd', cell: 1 },
  gift: { board: 'c . .', stack: 'bbccccc', cell: 1 },
  combo: { board: 'bbbccccaaaa . bbbbcccaaaa', stack: 'bbbcccaa', cell: 1 },
} as const satisfies Record<string, Example>;

export type ExampleName = keyof typeof EXAMPLES;
