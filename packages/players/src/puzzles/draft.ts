import { type Random, range } from '@sixfold/engine';
import {
  type Board,
  type Colour,
  COLOURS,
  formatBoard,
  freeCells,
  HAND_SIZE,
  HOLE,
  neighboursOf,
  type Puzzle,
  ROCK,
  type Stack,
  topColour,
} from '@sixfold/engine/stacks';
import type { Recipe } from './recipes';

/** A board and its list of stacks, drawn by chance. Most are not worth solving. */
export interface Draft extends Pick<Puzzle, 'board' | 'stacks'> {
  readonly goalColour?: Colour;
}

const PALETTE = COLOURS.slice(0, 5);
const SPARE_STACKS = 3;
const USUAL_PLAIN_SHARE = 30;
const RUNS_IN_HAND = [2, 2, 3, 3];
const RUNS_ON_BOARD = [2, 3, 3, 4, 4, 5];
const TALLEST_STACK = 8;

function drawStack(
  random: Random,
  top: Colour,
  layers: number,
  { colours, runs }: { colours: readonly Colour[]; runs: readonly number[] },
): Stack {
  let stack = top.repeat(random.pick(runs));
  for (let layer = 1; layer < layers; layer++) {
    const colour = random.pick(colours.filter((other) => !stack.startsWith(other)));
    const run = colour.repeat(random.pick(runs));
    if (run.length + stack.length <= TALLEST_STACK) stack = run + stack;
  }
  return stack;
}

function drawBoard(
  random: Random,
  shape: Board,
  { holes = 0, rocks = 0, free, plain = USUAL_PLAIN_SHARE }: Recipe,
  { colours, tops }: { colours: readonly Colour[]; tops: readonly Colour[] },
): Board {
  const cells = [...shape.cells];
  const open = random.shuffled(freeCells(shape));
  for (const cell of open.splice(0, holes)) cells[cell] = HOLE;
  for (const cell of open.splice(0, rocks)) cells[cell] = ROCK;

  const stacks = open.length - (free ?? Math.ceil(open.length / 2));
  for (const cell of open.slice(0, stacks)) {
    const taken = neighboursOf(shape, cell).map((other) => topColour(cells[other]!));
    const allowed = tops.filter((colour) => !taken.includes(colour));
    if (allowed.length === 0) continue;
    const layers = random.below(100) < plain ? 1 : random.pick([2, 2, 3]);
    cells[cell] = drawStack(random, random.pick(allowed), layers, { colours, runs: RUNS_ON_BOARD });
  }
  return { grid: shape.grid, cells };
}

export function drawDraft(random: Random, shape: Board, recipe: Recipe, par: number): Draft {
  const colours = random.shuffled(PALETTE).slice(0, par <= 2 && !recipe.free ? 3 : 4);
  const goalColour = recipe.hasGoalColour ? random.pick(colours) : undefined;
  const tops = colours.filter((colour) => recipe.idea !== 'uncover' || colour !== goalColour);
  const board = formatBoard(drawBoard(random, shape, recipe, { colours, tops }));

  const hands = Math.ceil((par + SPARE_STACKS) / HAND_SIZE);
  const stacks = range(hands * HAND_SIZE).map(() =>
    drawStack(random, random.pick(colours), random.pick([1, 2, 2]), {
      colours,
      runs: RUNS_IN_HAND,
    }),
  );
  return { board, stacks, goalColour };
}
