import type { Level } from '@sixfold/engine/checkers';
import type { Foresight } from './search/crowd';
import { MOST_PLIES } from './search/duel';
import type { Weights } from './search/evaluation';
import { WIDEST_BEAM } from './search/layer';
import type { Planning } from './search/race';

/** Against one rival, among several, or once they have all been passed. */
export type Phase = 'duel' | 'crowd' | 'race';

/** How far a level looks ahead in each phase. */
interface Lookahead {
  /** Both sides' moves count. */
  readonly plies: number;
  readonly foresight: Foresight;
  readonly planning: Planning;
}

/** All that sets one level apart from another. */
export interface Style {
  /** It overlooks chains longer than this. */
  readonly mostJumps: number;
  /** The most that a seeded liking adds to a move's worth, in rows. */
  readonly whim: number;
  /** Without one, it takes the move that is worth most now. */
  readonly lookahead?: Lookahead;
  readonly weights: Readonly<Record<Phase, Weights>>;
}

/** Found by self-play: `npm run bench -- tune-checkers`. */
const weights = {
  duel: { lagging: 0.52, offCentre: 0.32, farOffCentre: 0.14, outside: 0.05, unmoved: 0.38 },
  crowd: { lagging: 0.39, offCentre: 0.11, farOffCentre: 0.07, outside: -0.42, unmoved: 0.45 },
  race: { lagging: 0.54, offCentre: 0.15, farOffCentre: 0.31, outside: 0.72, unmoved: 0.91 },
};

export const STYLES: Readonly<Record<Level, Style>> = {
  easy: { weights, mostJumps: 2, whim: 2.5 },
  medium: { weights, mostJumps: Infinity, whim: 1 },
  hard: {
    weights,
    mostJumps: Infinity,
    whim: 0.5,
    lookahead: {
      plies: 3,
      foresight: { rounds: 2, playouts: 2 },
      planning: { beams: 1, width: 8 },
    },
  },
  expert: {
    weights,
    mostJumps: Infinity,
    whim: 0.2,
    lookahead: {
      plies: MOST_PLIES,
      foresight: { rounds: 5, playouts: Infinity },
      planning: { beams: Infinity, width: WIDEST_BEAM },
    },
  },
};
