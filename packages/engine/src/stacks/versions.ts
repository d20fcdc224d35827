import { unknownRules } from '../game/replay';
import { RuleError } from '../rule-error';
import { type Contest, type Rulebook, RULEBOOKS } from './rulebooks';

/** The newest version of the rules. */
export const RULES = RULEBOOKS.length;

export function rulebook(rules: number): Rulebook {
  const found = RULEBOOKS[rules - 1];
  if (!found) throw unknownRules(rules, RULES);
  return found;
}

/** The version that a new game is played under: the newest that covers it. */
export function rulesFor(contest: Contest): number {
  return RULEBOOKS.findLastIndex(({ covers }) => covers(contest)) + 1;
}

/** A game may be played under any version that covers it, but a Daily is the same for everyone. */
export function checkVersion(contest: Contest, rules: number): void {
  const { mode, date } = contest;
  if (date === undefined ? rulebook(rules).covers(contest) : rules === rulesFor(contest)) return;
  const name = date === undefined ? `The mode ${mode}` : `The Daily of ${date}`;
  throw new RuleError(
    'wrong-rules',
    `${name} is played under version ${rulesFor(contest)} of the rules.`,
  );
}
