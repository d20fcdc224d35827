import { range, seededRandom } from '@sixfold/engine';

/** A game's whole record. `actions` are joined by single spaces. */
export interface Run<Game = unknown> {
  readonly rules: number;
  readonly game: Game;
  readonly actions: string;
}

/** Named numbers of which only the highest is kept, such as a best score or a level's stars. */
export type Records = Readonly<Record<string, number>>;

/** All that storage knows of a game. `Game` and `Result` are small, plain JSON. */
export interface Rules<Game = unknown, State = unknown, Event = unknown, Result = unknown> {
  readonly kind: string;
  readonly version: number;
  /** Whether ranked runs wait in the outbox for the server. */
  readonly sendsRuns?: boolean;
  /** The action that gives up, played on a game that is left for a new one. */
  readonly endAction?: string;
  /** Throws on a malformed game: it may come from a damaged save or an imported file. */
  start(game: Game): State;
  /** Throws on an illegal action. */
  apply(state: State, action: string): { readonly state: State; readonly events: readonly Event[] };
  isOver(state: State): boolean;
  result(state: State, game: Game): Result;
  records?(state: State, game: Game): Records;
  /** Whether an unfinished game is worth sending after an action, or as its board is `left`. */
  isCheckpoint?(state: State, game: Game, left: boolean): boolean;
}

export function actionsOf(run: Run): string[] {
  return run.actions === '' ? [] : run.actions.split(' ');
}

export function replay<Game, State>(
  rules: Rules<Game, State>,
  game: Game,
  actions: readonly string[],
): State {
  return actions.reduce((state, action) => rules.apply(state, action).state, rules.start(game));
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The same text for the same game, in whatever order its fields were written. */
export function gameText({ game }: Run): string {
  return JSON.stringify(game, withSortedKeys);
}

/** Whether `longer` is the same game as `shorter`, played the same way and at least as far. */
export function continues(longer: Run, shorter: Run): boolean {
  const sameGame = gameText(longer) === gameText(shorter);
  return sameGame && `${longer.actions} `.startsWith(`${shorter.actions} `);
}

const ID_LENGTH = 20;
const ID_RADIX = 36;

/**
 * Follows from the run alone, so every device gives it the same id and merging is a union.
 * The engine's generator is the hash, as `crypto.subtle` is missing over plain HTTP.
 */
export function runId(kind: string, run: Run): string {
  const random = seededRandom(kind, run.rules, gameText(run), run.actions);
  return range(ID_LENGTH)
    .map(() => random.below(ID_RADIX).toString(ID_RADIX))
    .join('');
}
