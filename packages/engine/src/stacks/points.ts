const POINTS_PER_TOKEN = 10;
const HIGHEST_MULTIPLIER = 10;
const FEVER_FACTOR = 2;

/** The combo that lights fever, and how many stacks then score double. */
export const FEVER_COMBO = 5;
export const FEVER_STACKS = 3;

export function multiplierOf(combo: number): number {
  return Math.min(HIGHEST_MULTIPLIER, Math.max(1, Math.ceil(combo / 2)));
}

export function collectionPoints(tokens: number, combo: number, fever: number): number {
  return tokens * POINTS_PER_TOKEN * multiplierOf(combo) * (fever > 0 ? FEVER_FACTOR : 1);
}

/** The doubled stacks left once a placement that reached `combo` has come to rest. */
export function feverAfter(fever: number, combo: number): number {
  return combo >= FEVER_COMBO ? FEVER_STACKS : Math.max(0, fever - 1);
}
