import { at } from '../list';
import { quote, RuleError } from '../rule-error';
import { type Colour, isColour } from './colours';
import { moveName, parseMove } from './notation';
import { type CheckersEvent, gameOver, playMove } from './play';
import { isFrozen, type Position, startPosition } from './position';
import {
  actionsOf,
  CHECKERS_RULES,
  type CheckersGame,
  type CheckersRun,
  MOST_ACTIONS,
} from './run';

/** A game so far. It is over when `position.turn` is `null`. */
export interface Match {
  /** All that needs saving: the rest is worked out from it. */
  readonly run: CheckersRun;
  readonly actionCount: number;
  readonly position: Position;
  readonly moveCounts: Readonly<Record<Colour, number>>;
  /** In the order in which they resigned. */
  readonly resigned: readonly Colour[];
}

export interface Step {
  readonly state: Match;
  readonly events: readonly CheckersEvent[];
}

/** Ends a game that has a winner, instead of playing on for the remaining places. */
export const STOP_ACTION = 'e';
const RESIGN_PREFIX = 'x';

export function resignAction(colour: Colour): string {
  return RESIGN_PREFIX + colour;
}

export function startMatch(game: CheckersGame): Match {
  return {
    run: { rules: CHECKERS_RULES, game, actions: '' },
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

export function canStop({ position }: Match): boolean {
  return position.turn !== null && position.finished.length > 0;
}

function ended({ state, events }: Step): Step {
  return {
    state: { ...state, position: { ...state.position, turn: null } },
    events: [...events, { type: 'end' }],
  };
}

function recorded(match: Match, action: string): Match {
  const actions = match.actionCount === 0 ? action : `${match.run.actions} ${action}`;
  return { ...match, run: { ...match.run, actions }, actionCount: match.actionCount + 1 };
}

function stop(match: Match): Step {
  if (!canStop(match)) {
    throw new RuleError('illegal-action', 'A game can be stopped only once a colour has finished.');
  }
  return ended({ state: recorded(match, STOP_ACTION), events: [] });
}

function resign(match: Match, colour: string): Step {
  const people = peopleInPlay(match);
  if (!isColour(colour) || !people.includes(colour)) {
    throw new RuleError('illegal-action', `No person is playing ${quote(colour)}, to resign it.`);
  }
  const takenOver = people.length > 1;
  const step: Step = {
    state: { ...recorded(match, resignAction(colour)), resigned: [...match.resigned, colour] },
    events: [{ type: 'resign', colour, takenOver }],
  };
  return takenOver ? step : ended(step);
}

function move(match: Match, mover: Colour, action: string): Step {
  const ends = parseMove(action);
  const { position, events } = playMove(match.position, ends);
  const moveCounts = { ...match.moveCounts, [mover]: match.moveCounts[mover] + 1 };
  return { state: { ...recorded(match, moveName(ends)), position, moveCounts }, events };
}

export function applyAction(match: Match, action: string): Step {
  const { turn } = match.position;
  if (!turn) throw gameOver();
  if (action === STOP_ACTION) return stop(match);

  const step = action.startsWith(RESIGN_PREFIX)
    ? resign(match, action.slice(RESIGN_PREFIX.length))
    : move(match, turn, action);
  const { actionCount, position } = step.state;
  return actionCount >= MOST_ACTIONS && position.turn ? ended(step) : step;
}

/** The start, with no events, and then a step for each action. */
export function replaySteps(run: CheckersRun): Step[] {
  let state = startMatch(run.game);
  const steps: Step[] = [{ state, events: [] }];
  for (const action of actionsOf(run)) {
    try {
      const step = applyAction(state, action);
      steps.push(step);
      state = step.state;
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      throw new RuleError(error.code, `Action ${steps.length}: ${error.message}`);
    }
  }
  return steps;
}

export function replay(run: CheckersRun): Match {
  const steps = replaySteps(run);
  return at(steps, steps.length - 1).state;
}
