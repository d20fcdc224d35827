import {
  COLOURS,
  type Content,
  FREE,
  HOLE,
  ROCK,
  runLength,
  topColour,
} from '@sixfold/engine/stacks';

/**
 * A cell's content as one small integer, so that a search copies and compares boards cheaply.
 * Bits 0 to 3 are the top colour (from 1; 0 if there is no stack), bits 4 to 7 the run, and the
 * rest says what lies beneath the run. Equal contents are equal numbers.
 */
export type Packed = number;

export const PACKED_FREE = 0;
export const PACKED_ROCK = 0x10;
const PACKED_HOLE = 0x20;

const FIELD = 0xf;
const RUN_SHIFT = 4;
const BENEATH_SHIFT = 8;

// Tokens under a run never move, so each stack that can be uncovered is stored once and shared.
const uncoverable: Packed[] = [PACKED_FREE];
const placeInUncoverable = new Map<Packed, number>([[PACKED_FREE, 0]]);

export function colourOf(content: Packed): number {
  return content & FIELD;
}

export function runOf(stack: Packed): number {
  return (stack >> RUN_SHIFT) & FIELD;
}

/** What is left once the run has gone: a lower stack, or a free cell. */
export function beneath(stack: Packed): Packed {
  return uncoverable[stack >> BENEATH_SHIFT]!;
}

export function withRun(stack: Packed, run: number): Packed {
  return (stack & ~(FIELD << RUN_SHIFT)) | (run << RUN_SHIFT);
}

export function pack(content: Content): Packed {
  if (content === FREE || content === '') return PACKED_FREE;
  if (content === ROCK) return PACKED_ROCK;
  if (content === HOLE) return PACKED_HOLE;

  const run = runLength(content);
  const lower = pack(content.slice(0, -run));
  const place = placeInUncoverable.get(lower) ?? uncoverable.push(lower) - 1;
  placeInUncoverable.set(lower, place);
  const colour = COLOURS.indexOf(topColour(content)) + 1;
  return (place << BENEATH_SHIFT) | (run << RUN_SHIFT) | colour;
}
