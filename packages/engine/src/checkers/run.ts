import { RuleError } from '../rule-error';
import { type Colour, coloursFor } from './colours';

/** The version of everything that decides what a run's actions lead to. */
export const CHECKERS_RULES = 1;

/** A game that gets this long is over. Six computers need about 250 actions. */
export const MOST_ACTIONS = 10_000;
const LONGEST_ACTION = '13.13-13.11 '.length;

export const LEVELS = ['easy', 'medium', 'hard', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

export interface Seat {
  readonly colour: Colour;
  readonly player: 'person' | 'computer';
}

export interface CheckersGame {
  /** In turn order, with the colours of `coloursFor`. */
  readonly seats: readonly Seat[];
  readonly level: Level;
  /** What the computer varies its play by: 1 to 32 letters and digits. */
  readonly seed: string;
}

/** A game's whole record. `14.1-13.6` is a move, `xr` red resigning, `e` stopping after a finish. */
export interface CheckersRun {
  readonly rules: typeof CHECKERS_RULES;
  readonly game: CheckersGame;
  readonly actions: string;
}

/** People take the first seats in turn order. */
export function seatsFor(players: number, people: number): Seat[] {
  return coloursFor(players).map((colour, index) => ({
    colour,
    player: index < people ? 'person' : 'computer',
  }));
}

export function actionsOf(run: CheckersRun): string[] {
  return run.actions.match(/\S+/g) ?? [];
}

function malformed(message: string): RuleError {
  return new RuleError('bad-run', message);
}

function fieldsOf(value: unknown, name: string): Partial<Record<string, unknown>> {
  if (typeof value !== 'object' || value === null) throw malformed(`${name} must be an object.`);
  return value;
}

function parseSeats(value: unknown): Seat[] {
  if (!Array.isArray(value)) throw malformed('The seats must be a list.');
  return coloursFor(value.length).map((colour, index) => {
    const seat = fieldsOf(value[index], 'A seat');
    if (seat.colour !== colour) throw malformed(`Seat ${index + 1} must have colour ${colour}.`);
    if (seat.player !== 'person' && seat.player !== 'computer') {
      throw malformed('The player in a seat is "person" or "computer".');
    }
    return { colour, player: seat.player };
  });
}

function parseGame(value: unknown): CheckersGame {
  const game = fieldsOf(value, 'The game');
  const seats = parseSeats(game.seats);
  const level = LEVELS.find((known) => known === game.level);
  if (!level) throw malformed(`The level is one of ${LEVELS.join(', ')}.`);
  if (typeof game.seed !== 'string' || !/^[A-Za-z0-9]{1,32}$/.test(game.seed)) {
    throw malformed('A seed is 1 to 32 letters and digits.');
  }
  return { seats, level, seed: game.seed };
}

/** Checks a run's shape. Whether its actions are legal is for `replay` to find. */
export function parseRun(value: unknown): CheckersRun {
  const { rules, game, actions } = fieldsOf(value, 'A run');
  if (rules !== CHECKERS_RULES) {
    throw new RuleError('unknown-rules', `Only checkers rules ${CHECKERS_RULES} are known here.`);
  }
  if (typeof actions !== 'string') throw malformed('The actions must be text.');
  const run: CheckersRun = { rules, game: parseGame(game), actions };
  if (actions.length > MOST_ACTIONS * LONGEST_ACTION || actionsOf(run).length > MOST_ACTIONS) {
    throw malformed(`A run has at most ${MOST_ACTIONS} actions.`);
  }
  return run;
}
