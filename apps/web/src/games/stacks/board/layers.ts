import { type Colour, runLength, type Stack, topColour } from '@sixfold/engine/stacks';
import { heightOf } from './geometry';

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

/** A run on the side of its stack, between two heights. */
export interface Band extends Layer {
  readonly bottom: number;
  readonly top: number;
}

/** The next colour to come up is the strategy, so its band is never thinner than this. */
const NEXT_COLOUR_BAND = 15;

/** From the bottom up. */
export function bandsOf(stack: Stack): Band[] {
  const layers = layersOf(stack);
  const height = heightOf(stack.length);
  const nextCount = layers[1]?.count ?? 0;
  const least = nextCount > 0 ? Math.min(NEXT_COLOUR_BAND, 0.6 * height) : 0;
  const nextBand = Math.max(least, (height * nextCount) / stack.length);
  const otherToken = (height - nextBand) / (stack.length - nextCount);

  let bottom = height;
  const bands = layers.map((layer, depth) => {
    const top = bottom;
    bottom -= depth === 1 ? nextBand : layer.count * otherToken;
    return { ...layer, bottom, top };
  });
  return bands.reverse();
}
