import { quote, RuleError } from '../rule-error';
import { type Action, formatAction, parseAction } from './action';
import { MOST_ACTIONS } from './ending';
import { type Game, isRecord, parseGame } from './game';
import { applyAction, type Step } from './play';
import { rulebook, rulesFor } from './rulebooks';
import type { PuzzleLookup } from './setup';
import { startGame, type State } from './state';

/** A game's whole record. Saves, replays, links and leaderboard entries are all runs. */
export interface Run {
  readonly rules: number;
  readonly game: Game;
  /** In action notation, joined by spaces. */
  readonly actions: string;
}

/** Room for the most actions, each with a time, such as `2>36@123456789`, and a line end. */
export const LONGEST_ACTIONS_TEXT = MOST_ACTIONS * 16;

export function newRun(game: Game): Run {
  return { rules: rulesFor(game), game, actions: '' };
}

export function withAction(run: Run, action: Action): Run {
  const text = formatAction(action);
  return { ...run, actions: run.actions === '' ? text : `${run.actions} ${text}` };
}

function wordsOf(actions: string): string[] {
  const words = actions.length > LONGEST_ACTIONS_TEXT ? undefined : (actions.match(/\S+/g) ?? []);
  if (words && words.length <= MOST_ACTIONS) return words;
  throw new RuleError(
    'run-too-long',
    `A run has at most ${MOST_ACTIONS} actions, in ${LONGEST_ACTIONS_TEXT} characters.`,
  );
}

/** Does something with one action of a run, and says which action it was if the rules refuse. */
function atPosition<Result>(index: number, word: string, use: (action: Action) => Result): Result {
  try {
    return use(parseAction(word));
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    throw new RuleError(error.code, `Action ${index + 1} (${quote(word)}): ${error.message}`);
  }
}

export function actionsOf({ actions }: Pick<Run, 'actions'>): Action[] {
  return wordsOf(actions).map((word, index) => atPosition(index, word, (action) => action));
}

/**
 * Checks a run's form and writes it in the one standard way, so that equal runs have equal JSON.
 * Whether its actions are legal is for `replay` to say.
 */
export function parseRun(value: unknown): Run {
  if (!isRecord(value) || typeof value.rules !== 'number') {
    throw new RuleError('malformed-run', 'A run is an object with a number for its rules.');
  }
  const { rules, game, actions } = value;
  // First, because a newer version may have games and actions that this one cannot read.
  rulebook(rules);
  if (typeof actions !== 'string') {
    throw new RuleError('malformed-run', 'The actions of a run are one text, such as "0>9 2>4".');
  }
  const words = wordsOf(actions).map((word, index) => atPosition(index, word, formatAction));
  return { rules, game: parseGame(game), actions: words.join(' ') };
}

/** The start of the game, with no events, and then the step made by each action. */
export function* replaySteps(run: Run, puzzleOf?: PuzzleLookup): Generator<Step, State> {
  let state = startGame(run.game, puzzleOf, run.rules);
  yield { state, events: [] };
  for (const [index, word] of wordsOf(run.actions).entries()) {
    const step = atPosition(index, word, (action) => applyAction(state, action));
    state = step.state;
    yield step;
  }
  return state;
}

/** The state that a run leads to. An illegal run throws, naming the action (from 1) and the cause. */
export function replay(run: Run, puzzleOf?: PuzzleLookup): State {
  const steps = replaySteps(run, puzzleOf);
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}
