import { at } from '@sixfold/engine';
import {
  applyAction,
  CHECKERS_RULES,
  type CheckersEvent,
  type CheckersGame,
  type Colour,
  type Level,
  type Match,
  parseRun,
  places,
  replaySteps,
  solePerson,
  type Step,
} from '@sixfold/engine/checkers';
import type { Rules } from '../../runtime/storage/run';

/** A game from its start to where it stands: Undo, the move list and the trails all read it. */
export type Steps = readonly Step[];

export interface CheckersResult {
  readonly level: Level;
  readonly players: number;
  readonly people: number;
  /** Whoever is first, or ahead in a game that was left. */
  readonly winner: Colour;
  /** The person's place from 1, if exactly one played. */
  readonly place: number | null;
  /** That person's moves, or else the winner's. */
  readonly moves: number;
}

export function matchOf(steps: Steps): Match {
  return at(steps, steps.length - 1).state;
}

function resultOf(steps: Steps, game: CheckersGame): CheckersResult {
  const match = matchOf(steps);
  const order = places(match);
  const winner = at(order, 0);
  const person = solePerson(game);
  return {
    level: game.level,
    players: game.seats.length,
    people: game.seats.filter(({ player }) => player === 'person').length,
    winner,
    place: person && order.indexOf(person) + 1,
    moves: match.moveCounts[person ?? winner],
  };
}

export const checkersRules: Rules<CheckersGame, Steps, CheckersEvent, CheckersResult> = {
  kind: 'checkers',
  version: CHECKERS_RULES,
  start: (game) => replaySteps(parseRun({ rules: CHECKERS_RULES, game, actions: '' })),
  apply(steps, action) {
    const step = applyAction(matchOf(steps), action);
    return { state: [...steps, step], events: step.events };
  },
  isOver: (steps) => matchOf(steps).position.turn === null,
  result: resultOf,
};
