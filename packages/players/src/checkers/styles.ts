import type { Level } from '@sixfold/engine/checkers';
import { MOST_PLIES } from './search/duel';
import type { Weights } from './search/evaluation';
import { WIDEST_BEAM } from './search/layer';

/** All that sets one level apart from another. */
export interface Style {
  /** It overlooks chains longer than this. */
  readonly mostJumps: number;
  /** The most that a seeded liking adds to a move's worth, in rows. */
  readonly whim: number;
  /** How far it looks against one rival, counting both sides' moves. */
  readonly plies: number;
  /** How many of its own moves it looks ahead among several rivals. */
  readonly movesInCrowd: number;
  /** How many lines it keeps when it looks along its own moves. With none, it never plans. */
  readonly beamWidth: number;
  /** The evaluation while rivals are in the way. */
  readonly contact: Weights;
  /** The evaluation once they have been passed. */
  readonly race: Weights;
}

/** Found by self-play: `npm run bench -- checkers tune`. */
const TUNED = {
  contact: { lagging: 0.2, offCentre: 0.15, farOffCentre: 0.05, outside: 0, unmoved: 0 },
  race: { lagging: 0.2, offCentre: 0.15, farOffCentre: 0.05, outside: 0, unmoved: 0 },
};

export const STYLES: Readonly<Record<Level, Style>> = {
  easy: { ...TUNED, mostJumps: 2, whim: 2.5, plies: 1, movesInCrowd: 1, beamWidth: 0 },
  medium: { ...TUNED, mostJumps: Infinity, whim: 1, plies: 1, movesInCrowd: 1, beamWidth: 0 },
  hard: { ...TUNED, mostJumps: Infinity, whim: 0.5, plies: 3, movesInCrowd: 2, beamWidth: 8 },
  expert: {
    ...TUNED,
    mostJumps: Infinity,
    whim: 0.2,
    plies: MOST_PLIES,
    movesInCrowd: 4,
    beamWidth: WIDEST_BEAM,
  },
};
