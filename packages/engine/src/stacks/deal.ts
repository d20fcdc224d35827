import { at } from '../list';
import { type Random, seededRandom } from '../random';
import { RuleError } from '../rule-error';
import { COLOURS, type Stack, tokens, topColour } from './stack';

export const HAND_SIZE = 3;

/** Three slots, each `null` once played. */
export type Hand = readonly (Stack | null)[];

const FEWEST_COLOURS = 2;
const LOWEST_STACK = 2;
const TALLEST_STACK = 7;
const RUN_LENGTHS = [1, 2, 2, 3, 3, 3];

/** Built from the top down, so that only the bottom run can be cut short by the height. */
function dealStack(random: Random, colours: number, runLengths: readonly number[]): Stack {
  const height = random.between(LOWEST_STACK, TALLEST_STACK);
  let stack = '';
  let above = colours;
  while (stack.length < height) {
    // Any colour but that of the run above.
    const drawn = random.below(stack === '' ? colours : colours - 1);
    above = drawn < above ? drawn : drawn + 1;
    const count = Math.min(random.pick(runLengths), height - stack.length);
    stack = tokens(at(COLOURS, above), count) + stack;
  }
  return stack;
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
  for (;;) {
    const stacks: Stack[] = [];
    while (stacks.length < HAND_SIZE) stacks.push(dealStack(random, colours, runLengths));
    const first = topColour(at(stacks, 0));
    if (stacks.some((stack) => topColour(stack) !== first)) return stacks;
  }
}
