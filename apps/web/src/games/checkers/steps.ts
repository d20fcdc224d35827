import { at, type Definition } from '@sixfold/engine';
import {
  checkers,
  type CheckersEvent,
  type CheckersGame,
  type CheckersResult,
  type Colour,
  type Match,
  solePerson,
  type Step,
} from '@sixfold/engine/checkers';

/** A game from its start to where it stands: Undo, the move list and the trails all read it. */
export type Steps = readonly Step[];

export function matchOf(steps: Steps): Match {
  return at(steps, steps.length - 1).state;
}

/** The colour at the bottom of the screen: a lone person's own, or else red. */
export function bottomOf({ run }: Match): Colour {
  return solePerson(run.game) ?? 'r';
}

/** The engine's game, with a state that keeps every step. */
export const checkersWithSteps: Definition<CheckersGame, Steps, CheckersEvent, CheckersResult> = {
  ...checkers,
  start: (game, rules) => [{ state: checkers.start(game, rules), events: [] }],
  apply(steps, action) {
    const step = checkers.apply(matchOf(steps), action);
    return { state: [...steps, step], events: step.events };
  },
  advance: undefined,
  turn: (steps) => checkers.turn(matchOf(steps)),
  result: (steps) => checkers.result(matchOf(steps)),
};
