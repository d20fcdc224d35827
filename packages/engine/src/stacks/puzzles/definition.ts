import { stacksWith } from '../definition';
import { puzzleOf } from './chapters';

/** Every mode, Puzzles included. */
export const allStacks = stacksWith(puzzleOf);
