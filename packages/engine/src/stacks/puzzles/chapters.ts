import type { Puzzle, TokenGoal } from '../setup';
import data from './puzzles.json' with { type: 'json' };

/** What a chapter is about. */
export type Idea =
  | 'merge'
  | 'bridge'
  | 'direction'
  | 'uncover'
  | 'order'
  | 'holes'
  | 'rocks'
  | 'colour'
  | 'room'
  | 'quiet'
  | 'haul'
  | 'combo';

export interface Chapter {
  readonly idea: Idea;
  /** The numbers of its puzzles, easiest first. */
  readonly puzzles: readonly number[];
}

export interface SetPuzzle extends Puzzle {
  /** An exhaustive search has shown that no solution is shorter than par. */
  readonly proven: boolean;
}

interface Entry {
  readonly board: string;
  readonly stacks: string;
  readonly goal: { readonly tokens: number; readonly colour?: string };
  readonly par: number;
  readonly proven: boolean;
}

const ENTRIES = data.chapters.flatMap(({ puzzles }): Entry[] => puzzles);

export const PUZZLE_COUNT = ENTRIES.length;

export const CHAPTERS: readonly Chapter[] = data.chapters.map(({ idea, puzzles }) => ({
  idea: idea as Idea,
  puzzles: puzzles.map((entry) => ENTRIES.indexOf(entry) + 1),
}));

/** Puzzles count from 1. */
export function puzzleOf(number: number): SetPuzzle | undefined {
  const entry = ENTRIES[number - 1];
  if (!entry) return undefined;
  const goal = entry.goal as TokenGoal;
  return { ...entry, stacks: entry.stacks.split(' '), goal };
}
