import { bestBy, type Random, range, seededRandom } from '@sixfold/engine';
import { type Board, COLLECTED_RUN, HOLE, parseBoard, type Puzzle } from '@sixfold/engine/stacks';
import type { Idea } from '@sixfold/engine/stacks/puzzles';
import { clarity, richness } from './appeal';
import { blindTries, casualParRate } from './difficulty';
import { type Draft, drawDraft } from './draft';
import { NEEDS } from './ideas';
import { likenessOf } from './likeness';
import { type Line, lineOf, startOf, usesEveryStack } from './line';
import type { Recipe } from './recipes';
import { shapesOfSize } from './shapes';
import { isSolvableWithin, type Solution, solutionsWithin } from './solver';

export interface MadePuzzle {
  readonly puzzle: Puzzle;
  /** A solution at par. */
  readonly line: Line;
  /** Placing blindly makes par once in this many tries. */
  readonly blindTries: number;
  /** The share of tries in which the casual player made par. */
  readonly casualRate: number;
}

export interface MadeChapter {
  readonly idea: Idea;
  readonly puzzles: readonly MadePuzzle[];
}

/** What is asked of one puzzle. */
interface Order {
  readonly random: Random;
  readonly recipe: Recipe;
  readonly par: number;
  readonly shape: Board;
}

/** Each stack of par makes a proof about ten times dearer, so fewer candidates are compared. */
const CANDIDATES_BY_PAR = [0, 40, 40, 15, 6, 2];
const GOAL_STEP = 5;
const CASUAL_TRIES = 400;
/** Half of the 10% that is promised, so that no other sample of tries comes near it. */
const HIGHEST_CASUAL_RATE = 0.05;
/** Orders count apart, so a longer puzzle has more solutions for the same few ideas. */
const SOLUTIONS_PER_STACK = 3;

/** The draft with the lowest round goal that takes `par` stacks and has only a few solutions. */
function withGoal(draft: Draft, par: number): [Puzzle, Solution[]] {
  const { board, stacks, goalColour: colour } = draft;
  const mostSolutions = SOLUTIONS_PER_STACK * par;
  for (let tokens = COLLECTED_RUN; ; tokens += GOAL_STEP) {
    const puzzle = { board, stacks, goal: { tokens, ...(colour && { colour }) }, par };
    const start = startOf(puzzle);
    if (isSolvableWithin(start, par - 1)) continue;
    const solutions = solutionsWithin(start, par, mostSolutions + 1);
    if (solutions.length <= mostSolutions) return [puzzle, solutions];
  }
}

function judge(draft: Draft, idea: Idea, par: number): MadePuzzle | undefined {
  const [puzzle, solutions] = withGoal(draft, par);
  const start = startOf(puzzle);
  const lines = solutions.map((solution) => lineOf(start, solution));
  const line = lines.find(usesEveryStack);
  if (!line || !NEEDS[idea](puzzle, lines)) return undefined;

  const casualRate = casualParRate(puzzle, CASUAL_TRIES, 'draft');
  if (idea !== 'merge' && casualRate > HIGHEST_CASUAL_RATE) return undefined;
  return { puzzle, line, blindTries: blindTries(lines), casualRate };
}

/** Longer puzzles get larger boards. Holes and rocks are made up for with more cells. */
function shapesFor({ holes = 0, rocks = 0, free }: Recipe, par: number): Board[] {
  const blocked = holes + rocks;
  const shapes = free
    ? shapesOfSize(5 + par, 6 + 2 * par)
    : shapesOfSize(Math.min(3 + 2 * par, 13) + blocked, 7 + 2 * par + blocked);
  return shapes.filter(({ cells }) => holes === 0 || !cells.includes(HOLE));
}

function likeness({ board }: Pick<Puzzle, 'board'>): string {
  return likenessOf(parseBoard(board));
}

function findCandidate({ random, recipe, par, shape }: Order, seen: Set<string>): MadePuzzle {
  for (;;) {
    const made = judge(drawDraft(random, shape, recipe, par), recipe.idea, par);
    if (made && !seen.has(likeness(made.puzzle))) return made;
  }
}

/** Of several puzzles that pass, a lesson is the clearest and any other is the richest. */
function makePuzzle(order: Order, isLesson: boolean, seen: Set<string>): MadePuzzle {
  const count = CANDIDATES_BY_PAR[order.par] ?? 1;
  const candidates = range(count).map(() => findCandidate(order, seen));
  const appeal = isLesson ? clarity : richness;
  return bestBy(candidates, [({ line }) => appeal(line)]);
}

function byDifficulty(one: MadePuzzle, other: MadePuzzle): number {
  return one.puzzle.par - other.puzzle.par || one.blindTries - other.blindTries;
}

/** The same seed and recipes give the same chapters. `onPuzzle` is called as each is found. */
export function generateChapters(
  seed: string,
  recipes: readonly Recipe[],
  onPuzzle?: (idea: Idea) => void,
): MadeChapter[] {
  const seen = new Set<string>();
  return recipes.map((recipe) => {
    const { idea, pars } = recipe;
    const usedShapes = new Set<Board>();
    const puzzles = pars.map((par, index) => {
      const random = seededRandom('puzzle', seed, idea, index);
      const fitting = shapesFor(recipe, par);
      const unused = fitting.filter((shape) => !usedShapes.has(shape));
      const shape = random.pick(unused.length > 0 ? unused : fitting);
      usedShapes.add(shape);
      const made = makePuzzle(
        { random, recipe, par, shape },
        index === 0 || idea === 'merge',
        seen,
      );
      seen.add(likeness(made.puzzle));
      onPuzzle?.(idea);
      return made;
    });
    return { idea, puzzles: puzzles.toSorted(byDifficulty) };
  });
}
