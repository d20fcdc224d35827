import { puzzleOf } from '@sixfold/engine/stacks/puzzles';
import { stacksRulesWith } from './shared/stacks';

/** The rules for every mode, Puzzles included. It brings their data, so the first board avoids it. */
export const allStacksRules = stacksRulesWith(puzzleOf);
