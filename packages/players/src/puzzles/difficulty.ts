import { range, sum } from '@sixfold/engine';
import { freeCells, type Puzzle } from '@sixfold/engine/stacks';
import { playOn } from '../stacks/autoplay';
import { type Line, startOf } from './line';

/** The share of tries in which the casual player makes par. */
export function casualParRate(puzzle: Puzzle, tries: number, seed: string): number {
  const start = startOf(puzzle);
  const wins = range(tries).filter((attempt) => {
    const options = { player: 'casual', seed: `${seed}${attempt}`, maxStacks: puzzle.par } as const;
    return playOn(start, options).state.status === 'won';
  });
  return wins.length / tries;
}

function chanceOf(line: Line): number {
  return line.reduce((chance, { before: { hand, board } }) => {
    const choices = hand.filter(Boolean).length * freeCells(board).length;
    return chance / choices;
  }, 1);
}

/** Given all the solutions at par: placing blindly makes par once in this many tries. */
export function blindTries(lines: readonly Line[]): number {
  return 1 / sum(lines.map(chanceOf));
}
