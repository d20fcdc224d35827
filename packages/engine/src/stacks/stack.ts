import { quote, RuleError } from '../rule-error';

export const COLOURS = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'] as const;
export type Colour = (typeof COLOURS)[number];

/** A stack's colours from bottom to top, such as `abbb`. */
export type Stack = string;

/** A run this long is collected. */
export const COLLECTED_RUN = 10;

/** Far above anything that play can build; it bounds the work that a typed board can ask for. */
const TALLEST_STACK = 100;

export function topColour(stack: Stack): Colour {
  return stack.charAt(stack.length - 1) as Colour;
}

const RUNS = new Map(COLOURS.map((colour) => [colour, colour.repeat(COLLECTED_RUN)]));

/** So many tokens of one colour. Cutting a text is quicker than repeating one. */
export function tokens(colour: Colour, count: number): Stack {
  return count <= COLLECTED_RUN ? RUNS.get(colour)!.slice(0, count) : colour.repeat(count);
}

/** How many tokens of one colour lie on top: the number shown on the stack. */
export function runLength(stack: Stack): number {
  const last = stack.length - 1;
  let length = 1;
  while (length <= last && stack.charCodeAt(last - length) === stack.charCodeAt(last)) length++;
  return length;
}

export function isSingleColour(stack: Stack): boolean {
  return runLength(stack) === stack.length;
}

export function parseStack(text: string): Stack {
  const refuse = (cause: string): RuleError =>
    new RuleError('malformed-stack', `The stack ${quote(text)} ${cause}.`);

  if (text.length > TALLEST_STACK) throw refuse(`has more than ${TALLEST_STACK} tokens`);
  if (!/^[a-h]+$/.test(text)) throw refuse('is not a word in the colours a to h');
  if (COLOURS.some((colour) => text.includes(colour.repeat(COLLECTED_RUN)))) {
    throw new RuleError('not-at-rest', `The stack ${quote(text)} has ten of a colour in a row.`);
  }
  return text;
}
