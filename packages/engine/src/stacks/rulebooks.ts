import { at } from '../list';
import { RuleError } from '../rule-error';
import { placeStack } from './cascade';
import { deal } from './deal';
import type { Game } from './game';
import { setupOf } from './modes';

/** What a version of the rules is free to change. */
interface Rulebook {
  /** The date from which the Daily is played under this version. */
  readonly dailyFrom: string;
  readonly setupOf: typeof setupOf;
  readonly deal: typeof deal;
  readonly placeStack: typeof placeStack;
}

/** Version 1 comes first. A released row never changes: old runs replay through it for ever. */
const RULEBOOKS: readonly Rulebook[] = [{ dailyFrom: '0001-01-01', setupOf, deal, placeStack }];

/** The newest version of the rules. */
export const RULES = RULEBOOKS.length;

export function rulebook(rules: number): Rulebook {
  if (RULEBOOKS[rules - 1]) return at(RULEBOOKS, rules - 1);
  throw new RuleError(
    'unknown-rules',
    `Version ${rules} of the rules is unknown: the newest here is ${RULES}.`,
  );
}

/** The version that a new game is played under. */
export function rulesFor(game: Game): number {
  if (game.mode !== 'daily') return RULES;
  return RULEBOOKS.filter(({ dailyFrom }) => dailyFrom <= game.date).length;
}
