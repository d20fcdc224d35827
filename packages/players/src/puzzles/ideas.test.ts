import type { Idea } from '@sixfold/engine/stacks/puzzles';
import { expect, it } from 'vitest';
import { NEEDS } from './ideas';
import { lineOf, startOf } from './line';
import { shortestSolution, solutionsWithin } from './solver';
import { puzzle } from './testing/puzzle';

/** Which ideas a small puzzle needs. Its goal is ten tokens, of `colour` if one is given. */
function ideasOf(board: string, stacks: string, colour?: 'a'): string[] {
  const start = startOf(puzzle(board, stacks, { tokens: 10, colour }, 1));
  const par = shortestSolution(start, 4)!.length;
  const lines = solutionsWithin(start, par).map((solution) => lineOf(start, solution));
  const solved = puzzle(board, stacks, { tokens: 10, colour }, par);
  return Object.keys(NEEDS).filter((idea) => NEEDS[idea as Idea](solved, lines));
}

it('finds only a merge in a puzzle of one merge', () => {
  expect(ideasOf('aaaaaaaa .', 'aa')).toEqual(['merge']);
});

it.each<[Idea, string, string, 'a'?]>([
  ['bridge', 'aaaa . aaaa', 'aa'],
  ['direction', 'bb . aaaaaaaa', 'aabb'],
  ['uncover', 'aaaaaaaabb . bbbbbb', 'aabb', 'a'],
  ['order', 'aaaaaaaabb . bbbbbb', 'aa bb', 'a'],
  ['holes', 'aaaaaa _ aa/. . . .', 'aa aa'],
  ['rocks', 'bbbbbbbb . # aaaaaaaa', 'bb aa', 'a'],
  ['colour', 'bbbbbbbb . . aaaaaa .', 'bb aa aa', 'a'],
  ['room', '. bbbbbbbb aaaaaaaa', 'bb aa', 'a'],
  ['quiet', 'bb . _ . . .', 'aaaaa caaaaa bb'],
  ['haul', 'aaaaaaa . aaaaaaa', 'aa'],
  ['combo', 'bbbccccaaaa . bbbbcccaaaa', 'bbbcccaa'],
])('recognises the idea of %s', (idea, board, stacks, colour) => {
  expect(ideasOf(board, stacks, colour)).toContain(idea);
});

it('does not credit an idea that one solution does without', () => {
  expect(ideasOf('aaaa . aaaa bb aaaaaaaa .', 'aa')).not.toContain('bridge');
});
