import type { Step as AnyStep } from '../game/definition';
import { appendAction } from '../game/run';
import { quote, RuleError } from '../rule-error';
import { type Colour, isColour } from './colours';
import { CHECKERS_RULES, type CheckersGame, type CheckersRun, MOST_ACTIONS } from './game';
import { moveName, parseMove } from './notation';
import { type CheckersEvent, gameOver, playMove } from './play';
import { coloursInPlay, isFrozen, type Position, startPosition } from './position';

/** A game so far. It is over when `position.turn` is `null`. */
export interface Match {
  /** All that needs saving: the rest is worked out from it. */
  readonly run: CheckersRun;
  readonly actionCount: number;
  readonly position: Position;
  readonly moveCounts: Readonly<Record<Colour, number>>;
  /** In the order in which they resigned. */
  readonly resigned: readonly Colour[];
  /**
   * Whose turn it would be, in a game that is over because one colour is left in the race. Stored
   * runs go on past that point, and have to replay.
   */
  readonly turnPastTheEnd?: Colour | undefined;
}

export type Step = AnyStep<Match, CheckersEvent>;

/** Ends a game that has a winner, instead of playing on for the remaining places. */
export const STOP_ACTION = 'e';
const RESIGN_PREFIX = 'x';

export function resignAction(colour: Colour): string {
  return RESIGN_PREFIX + colour;
}

export function startMatch(game: CheckersGame, rules = CHECKERS_RULES): Match {
  return {
    run: { rules, game, actions: '' },
    actionCount: 0,
    position: startPosition(game.seats.length),
    moveCounts: { r: 0, g: 0, y: 0, b: 0, o: 0, p: 0 },
    resigned: [],
  };
}

/** The colours that a person still plays. The computer moves for every other. */
export function peopleInPlay({ run, position, resigned }: Match): Colour[] {
  return run.game.seats
    .filter(({ player }) => player === 'person')
    .map(({ colour }) => colour)
    .filter((colour) => !resigned.includes(colour) && !isFrozen(position, colour));
}

/** The colours that can still gain a place. One that resigned may be moved on, but has its place. */
function coloursInRace({ position, resigned }: Match): Colour[] {
  return coloursInPlay(position).filter((colour) => !resigned.includes(colour));
}

/** Whether the game has its winner, and could go on for the other places. */
export function canStop({ position, resigned }: Match): boolean {
  return position.turn !== null && position.finished.some((colour) => !resigned.includes(colour));
}

function ended({ state, events }: Step): Step {
  return {
    state: { ...state, position: { ...state.position, turn: null } },
    events: [...events, { type: 'end' }],
  };
}

function recorded(match: Match, action: string): Match {
  const actions = appendAction(match.run.actions, action);
  return { ...match, run: { ...match.run, actions }, actionCount: match.actionCount + 1 };
}

function stop(match: Match): Step {
  // Wider than `canStop`, since stored runs stop at the finish of a colour that had resigned.
  if (match.position.finished.length === 0) {
    throw new RuleError('illegal-action', 'A game can be stopped only once a colour has finished.');
  }
  return ended({ state: recorded(match, STOP_ACTION), events: [] });
}

function resign(match: Match, colour: string): Step {
  const people = peopleInPlay(match);
  if (!isColour(colour) || !people.includes(colour)) {
    throw new RuleError('illegal-action', `No person is playing ${quote(colour)}, to resign it.`);
  }
  const state = { ...recorded(match, resignAction(colour)), resigned: [...match.resigned, colour] };
  const takenOver = people.length > 1 && coloursInRace(state).length > 1;
  const step: Step = { state, events: [{ type: 'resign', colour, takenOver }] };
  return people.length > 1 ? step : ended(step);
}

function move(match: Match, mover: Colour, action: string): Step {
  const ends = parseMove(action);
  const { position, events } = playMove(match.position, ends);
  const moveCounts = { ...match.moveCounts, [mover]: match.moveCounts[mover] + 1 };
  return { state: { ...recorded(match, moveName(ends)), position, moveCounts }, events };
}

function endedIfDecided(step: Step): Step {
  const { actionCount, position } = step.state;
  if (!position.turn) return step;
  if (actionCount >= MOST_ACTIONS) return ended(step);
  if (coloursInRace(step.state).length > 1) return step;
  return ended({ ...step, state: { ...step.state, turnPastTheEnd: position.turn } });
}

export function applyAction({ turnPastTheEnd, ...before }: Match, action: string): Step {
  const turn = before.position.turn ?? turnPastTheEnd;
  if (!turn) throw gameOver();
  const match = { ...before, position: { ...before.position, turn } };
  if (action === STOP_ACTION) return stop(match);

  const step = action.startsWith(RESIGN_PREFIX)
    ? resign(match, action.slice(RESIGN_PREFIX.length))
    : move(match, turn, action);
  return endedIfDecided(step);
}
