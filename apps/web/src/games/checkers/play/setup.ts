import { checkers, type CheckersGame, seatsFor } from '@sixfold/engine/checkers';
import { preference } from '../../../platform/browser/preferences';

/** All that a person chooses about a game. */
export type Setup = Omit<CheckersGame, 'seed'>;

export function gameOf({ seats, level }: Setup): CheckersGame {
  return { seats, level, seed: crypto.getRandomValues(new Uint32Array(2)).join('') };
}

function isSetup(stored: unknown): stored is Setup {
  try {
    checkers.parseGame(gameOf(stored as Setup));
    return true;
  } catch {
    return false;
  }
}

const RED_AGAINST_THE_COMPUTER: Setup = { seats: seatsFor(2, 1), level: 'medium' };

export const lastSetup = preference('checkersSetup', RED_AGAINST_THE_COMPUTER, isSetup);
