import { range } from '../list';
import { type Random, seededRandom } from '../random';
import { RuleError } from '../rule-error';
import { type Colour, COLOURS, type Stack, topColour } from './stack';

export const HAND_SIZE = 3;

/** Three slots, each `null` once played. */
export type Hand = readonly (Stack | null)[];

const FEWEST_COLOURS = 2;
const LOWEST_STACK = 2;
const TALLEST_STACK = 7;
const RUN_LENGTHS = [1, 2, 2, 3, 3, 3];

/** Built from the top down, so that only the bottom run can be cut short by the height. */
function dealStack(
  random: Random,
  palette: readonly Colour[],
  runLengths: readonly number[],
): Stack {
  const height = random.between(LOWEST_STACK, TALLEST_STACK);
  let stack = '';
  while (stack.length < height) {
    const colour = random.pick(palette.filter((other) => !stack.startsWith(other)));
    stack = colour.repeat(random.pick(runLengths)) + stack;
  }
  return stack.slice(-height);
}

/** Hand number `hand`, from 0. The board plays no part: the deal neither helps nor punishes. */
export function deal(
  seed: string,
  hand: number,
  colours: number,
  runLengths = RUN_LENGTHS,
): Stack[] {
  if (colours < FEWEST_COLOURS || colours > COLOURS.length) {
    throw new RuleError(
      'bad-colours',
      `A deal has ${FEWEST_COLOURS} to ${COLOURS.length} colours, not ${colours}.`,
    );
  }
  const random = seededRandom('hand', seed, hand, colours);
  const palette = COLOURS.slice(0, colours);
  for (;;) {
    const stacks = range(HAND_SIZE).map(() => dealStack(random, palette, runLengths));
    if (new Set(stacks.map(topColour)).size > 1) return stacks;
  }
}
