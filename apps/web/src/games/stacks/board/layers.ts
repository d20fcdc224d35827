import { type Colour, runLength, type Stack, topColour } from '@sixfold/engine/stacks';

export interface Layer {
  readonly colour: Colour;
  readonly count: number;
}

/** A stack's runs of one colour, from the top down. */
export function layersOf(stack: Stack): Layer[] {
  if (stack === '') return [];
  const count = runLength(stack);
  return [{ colour: topColour(stack), count }, ...layersOf(stack.slice(0, -count))];
}
