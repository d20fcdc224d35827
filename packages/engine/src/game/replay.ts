import { quote, RuleError } from '../rule-error';
import type { Definition, Step } from './definition';
import { type Run, splitActions } from './run';

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function unknownRules(rules: number, newest: number): RuleError {
  return new RuleError(
    'unknown-rules',
    `Version ${rules} of the rules is unknown: the newest here is ${newest}.`,
  );
}

function checkRules({ newestRules }: Definition, rules: number): void {
  const isKnown = Number.isInteger(rules) && rules >= 1 && rules <= newestRules;
  if (!isKnown) throw unknownRules(rules, newestRules);
}

function actionsWithinLimit({ mostActions, longestText }: Definition, text: string): string[] {
  const actions = text.length > longestText ? undefined : splitActions(text);
  if (actions && actions.length <= mostActions) return actions;
  throw new RuleError(
    'run-too-long',
    `A run has at most ${mostActions} actions, in ${longestText} characters.`,
  );
}

/** Does something with one action of a run, and says which action it was if the rules refuse. */
function atPosition<Value>(index: number, action: string, use: () => Value): Value {
  try {
    return use();
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    throw new RuleError(error.code, `Action ${index + 1} (${quote(action)}): ${error.message}`);
  }
}

/**
 * Checks a run's form and writes it in the one standard way, so that equal runs have equal JSON.
 * Whether its actions are legal is for `replay` to say.
 */
export function parseRun<Game>(definition: Definition<Game>, value: unknown): Run<Game> {
  if (!isRecord(value) || typeof value.rules !== 'number') {
    throw new RuleError('malformed-run', 'A run is an object with a number for its rules.');
  }
  const { rules, game, actions } = value;
  // First, because a newer version may have games and actions that this one cannot read.
  checkRules(definition, rules);
  if (typeof actions !== 'string') {
    throw new RuleError('malformed-run', 'The actions of a run are one text, such as "0>9 2>4".');
  }
  const tidy = actionsWithinLimit(definition, actions).map((action, index) =>
    atPosition(index, action, () => definition.tidyAction(action)),
  );
  return { rules, game: definition.parseGame(game), actions: tidy.join(' ') };
}

/** The start of the game, with no events, and then the step made by each action. */
export function* replaySteps<Game, State, Event>(
  definition: Definition<Game, State, Event>,
  run: Run<Game>,
): Generator<Step<State, Event>, State> {
  checkRules(definition, run.rules);
  let state = definition.start(run.game, run.rules);
  yield { state, events: [] };
  for (const [index, action] of actionsWithinLimit(definition, run.actions).entries()) {
    const step = atPosition(index, action, () => definition.apply(state, action));
    state = step.state;
    yield step;
  }
  return state;
}

/** The state that a run leads to. An illegal run throws, naming the action (from 1) and the cause. */
export function replay<Game, State>(definition: Definition<Game, State>, run: Run<Game>): State {
  checkRules(definition, run.rules);
  let state = definition.start(run.game, run.rules);
  for (const [index, action] of actionsWithinLimit(definition, run.actions).entries()) {
    // The start may be someone else's, but each state that an action leads to is this replay's own.
    state = atPosition(index, action, () =>
      definition.advance && index > 0
        ? definition.advance(state, action)
        : definition.apply(state, action).state,
    );
  }
  return state;
}
