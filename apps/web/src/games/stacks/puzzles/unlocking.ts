import type { Records } from '@sixfold/engine';
import { starsRecord } from '@sixfold/engine/stacks';
import { type Chapter, CHAPTERS } from '@sixfold/engine/stacks/puzzles';

/** Most of a chapter opens the next, so that a hard puzzle or three never block the way. */
const SHARE_THAT_OPENS = 0.7;

export function starsOfPuzzle(records: Records, puzzle: number): number {
  return records[starsRecord('puzzle', puzzle)] ?? 0;
}

function solvedIn(records: Records, { puzzles }: Chapter): number {
  return puzzles.filter((puzzle) => starsOfPuzzle(records, puzzle) > 0).length;
}

export function chapterOf(puzzle: number): Chapter | undefined {
  return CHAPTERS.find(({ puzzles }) => puzzles.includes(puzzle));
}

/** What keeps a chapter shut. */
export interface Lock {
  readonly previous: Chapter;
  readonly toSolve: number;
}

export function lockOf(records: Records, chapter: Chapter): Lock | undefined {
  const previous = CHAPTERS[CHAPTERS.indexOf(chapter) - 1];
  // Runs from another device can arrive in any order, and a chapter with stars is never shut.
  if (!previous || solvedIn(records, chapter) > 0) return undefined;
  const needed = Math.round(previous.puzzles.length * SHARE_THAT_OPENS);
  const toSolve = needed - solvedIn(records, previous);
  return toSolve > 0 ? { previous, toSolve } : undefined;
}

export function openChapters(records: Records): Chapter[] {
  return CHAPTERS.filter((chapter) => !lockOf(records, chapter));
}

/**
 * The first open puzzle after `after` that is unsolved, going round to the start if need be.
 * Once all are solved, the first that lacks a star.
 */
export function nextPuzzle(records: Records, after = 0): number | undefined {
  const open = openChapters(records).flatMap(({ puzzles }) => puzzles);
  const inTurn = [
    ...open.filter((puzzle) => puzzle > after),
    ...open.filter((puzzle) => puzzle < after),
  ];
  const firstWithFewerThan = (stars: number): number | undefined =>
    inTurn.find((puzzle) => starsOfPuzzle(records, puzzle) < stars);
  return firstWithFewerThan(1) ?? firstWithFewerThan(3);
}
