import type { Definition } from '../game/definition';
import * as anyGame from '../game/replay';
import {
  CHECKERS_RULES,
  type CheckersGame,
  type CheckersRun,
  MOST_ACTIONS,
  parseGame,
} from './game';
import { applyAction, type Match, startMatch, type Step } from './match';
import type { CheckersEvent } from './play';
import { type CheckersResult, resultOf } from './result';

const LONGEST_ACTION = '13.13-13.11 '.length;

export const checkers: Definition<CheckersGame, Match, CheckersEvent, CheckersResult> = {
  kind: 'checkers',
  newestRules: CHECKERS_RULES,
  mostActions: MOST_ACTIONS,
  longestText: MOST_ACTIONS * LONGEST_ACTION,
  parseGame,
  tidyAction: (action) => action,
  rulesFor: () => CHECKERS_RULES,
  start: startMatch,
  apply: applyAction,
  turn({ run, position: { turn } }) {
    return turn && run.game.seats.findIndex(({ colour }) => colour === turn);
  },
  result: resultOf,
  merit: ({ players, place }) => players - (place ?? players),
};

// The runs of `game/`, for code that deals in checkers alone.

export function parseRun(value: unknown): CheckersRun {
  return anyGame.parseRun(checkers, value);
}

export function replaySteps(run: CheckersRun): Step[] {
  return [...anyGame.replaySteps(checkers, run)];
}

export function replay(run: CheckersRun): Match {
  return anyGame.replay(checkers, run);
}
