import {
  applyAction,
  type Game,
  type GameEvent,
  type Mode,
  parseAction,
  parseGame,
  type PuzzleLookup,
  RULES,
  starsOf,
  startGame,
  type State,
  type Status,
} from '@sixfold/engine/stacks';
import type { Records, Rules } from '../../runtime/storage/run';
import type { Session } from '../../runtime/session/session';

/** What is stored beside a run, so that a list of games needs no replay. */
export interface StacksResult {
  readonly status: Status;
  readonly points: number;
  /** The best combo. */
  readonly combo: number;
  /** The stacks placed. */
  readonly stacks: number;
  readonly stars: number;
  /** Whether a tool was used. */
  readonly tools: boolean;
}

export type StacksRules = Rules<Game, State, GameEvent, StacksResult>;
export type StacksSession = Session<Game, State, GameEvent>;

const STACKS_BETWEEN_CHECKPOINTS = 25;

/** The record that holds the level after the highest one won. */
export const UNLOCKED_LEVEL = 'unlockedLevel';

/** The name of a mode's best, such as `points/endless/without`. */
export function bestRecord(measure: 'points' | 'combo', mode: Mode, tools: boolean): string {
  return `${measure}/${mode}/${tools ? 'with' : 'without'}`;
}

/** The name of the most stars earned, such as `stars/level/12`. */
export function starsRecord(mode: 'level' | 'puzzle', number: number): string {
  return `stars/${mode}/${number}`;
}

/** Every mode keeps its own game in progress. */
export function slotOf(mode: Mode): string {
  return `stacks/${mode}`;
}

function resultOf(state: State): StacksResult {
  const { status, points, bestCombo: combo, placed: stacks, usedTools: tools } = state;
  return { status, points, combo, stacks, stars: starsOf(state), tools };
}

function recordsOf(state: State, game: Game): Records {
  const { points, combo, stars, tools } = resultOf(state);
  if (game.mode === 'puzzle') return stars ? { [starsRecord('puzzle', game.puzzle)]: stars } : {};
  if (game.mode === 'level') {
    if (stars === 0) return {};
    return { [starsRecord('level', game.level)]: stars, [UNLOCKED_LEVEL]: game.level + 1 };
  }
  return {
    [bestRecord('points', game.mode, tools)]: points,
    [bestRecord('combo', game.mode, tools)]: combo,
  };
}

/** The rules for every mode but Puzzles, whose data is loaded only by those who need it. */
export const stacksRules: StacksRules = {
  kind: 'stacks',
  version: RULES,
  sendsRuns: true,
  endAction: 'e',
  start: (game) => startGame(parseGame(game)),
  apply: (state, action) => applyAction(state, parseAction(action)),
  isOver: ({ status }) => status !== 'playing',
  result: resultOf,
  records: recordsOf,
  isCheckpoint: ({ placed }, { mode }, left) =>
    mode === 'endless' && placed > 0 && (left || placed % STACKS_BETWEEN_CHECKPOINTS === 0),
};

export function stacksRulesWith(puzzleOf: PuzzleLookup): StacksRules {
  return { ...stacksRules, start: (game) => startGame(parseGame(game), puzzleOf) };
}
