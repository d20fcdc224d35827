import { at } from '@sixfold/engine';
import {
  FEVER_COMBO,
  FREE,
  freeCells,
  HAND_SIZE,
  HOLE,
  isSingleColour,
  isStack,
  placeStack,
  type Puzzle,
  ROCK,
  topColour,
} from '@sixfold/engine/stacks';
import type { Idea } from '@sixfold/engine/stacks/puzzles';
import { comboOf, type Line, type Move, startOf, takesPart } from './line';
import { isSolvableWithin } from './solver';

/** Whether a puzzle cannot be made in par without an idea. `lines` are all its solutions at par. */
type Need = (puzzle: Puzzle, lines: readonly Line[]) => boolean;

const BIG_HAUL = 15;

function inEveryLine(shows: (line: Line) => boolean): Need {
  return (_, lines) => lines.every(shows);
}

/** Such moves also come up by the way, so a longer puzzle has to need more of them. */
function oftenInEveryLine(shows: (move: Move) => boolean, everyStacks: number): Need {
  return inEveryLine((line) => line.filter(shows).length >= line.length / everyStacks);
}

/** The placed stack receives from two stacks that do not touch. */
function isBridge({ cell, merges: [first] }: Move): boolean {
  return first?.centre === cell && first.hops.filter(({ to }) => to === cell).length >= 2;
}

/** The placed stack gives its run to a neighbour of one colour, and what that bares merges too. */
function isGift({ cell, before, merges: [first, ...later] }: Move): boolean {
  if (first?.hops.length !== 1 || first.centre === cell) return false;
  const isPlain = isSingleColour(at(before.board.cells, first.centre));
  return isPlain && later.some((merge) => takesPart(cell, merge));
}

/** Nothing merges, although a merge was on offer. */
function isQuiet({ before: { board, hand }, merges }: Move): boolean {
  const canMerge = (stack: string | null): boolean =>
    stack !== null && freeCells(board).some((cell) => placeStack(board, cell, stack).combo > 0);
  return merges.length === 0 && hand.some(canMerge);
}

/** What the cell of a move held when the puzzle began. */
function firstContent({ before, cell }: Move): string {
  return at(before.setup.board.cells, cell);
}

/** The goal's colour shows nowhere on the board, and some of it is dug out of a stack there. */
const needsUncovering: Need = (puzzle, lines) => {
  const { cells } = startOf(puzzle).board;
  const { colour } = puzzle.goal;
  if (!colour || cells.some((content) => topColour(content) === colour)) return false;
  return lines.every((line) => {
    const isBuried = (cell: number): boolean =>
      at(cells, cell).includes(colour) && line.every((move) => move.cell !== cell);
    return line
      .flatMap(({ merges }) => merges)
      .some((merge) => merge.colour === colour && merge.hops.some(({ from }) => isBuried(from)));
  });
};

/** The first hand works in one order only, and that is not from left to right. */
const needsOrder: Need = (_, lines) => {
  const orders = lines.map((line) => line.slice(0, HAND_SIZE).map(({ slot }) => slot));
  const order = at(orders, 0);
  const isLeftToRight = order.join() === order.toSorted().join();
  return !isLeftToRight && orders.every((other) => other.join() === order.join());
};

function isShorterAs(puzzle: Puzzle, changes: Partial<Puzzle>): boolean {
  return isSolvableWithin(startOf({ ...puzzle, ...changes }), puzzle.par - 1);
}

export const NEEDS: Readonly<Record<Idea, Need>> = {
  merge: inEveryLine((line) => line.every(({ merges }) => merges.length > 0)),
  bridge: oftenInEveryLine(isBridge, 2),
  direction: oftenInEveryLine(isGift, 4),
  uncover: needsUncovering,
  order: needsOrder,
  holes: (puzzle) => isShorterAs(puzzle, { board: puzzle.board.replaceAll(HOLE, FREE) }),
  rocks: inEveryLine((line) => line.some((move) => firstContent(move) === ROCK)),
  colour: (puzzle) => isShorterAs(puzzle, { goal: { tokens: puzzle.goal.tokens } }),
  room: oftenInEveryLine((move) => isStack(firstContent(move)), 2),
  quiet: inEveryLine((line) => line.some(isQuiet)),
  haul: inEveryLine((line) =>
    line.some(({ collections }) => collections.some(({ count }) => count >= BIG_HAUL)),
  ),
  // A combo that lights fever at par 2, and one more for each further stack.
  combo: inEveryLine((line) => line.some((move) => comboOf(move) >= FEVER_COMBO + line.length - 2)),
};
