import {
  type Definition,
  gameText,
  type Kind,
  range,
  type Run,
  seededRandom,
} from '@sixfold/engine';

/** An account's id, or `GUEST`. */
export type Owner = string;
export const GUEST: Owner = '';

/** One way that a game went. Nearly every game has just one. */
export interface Branch<Result = unknown> {
  readonly actions: string;
  readonly actionCount: number;
  /** When its last action was played, in milliseconds since 1970. */
  readonly playedAt: number;
  /** The time of the last Undo that led to it, or 0. */
  readonly undoneAt: number;
  readonly result: Result;
  readonly merit: number;
  readonly over: boolean;
  /** It was put away unfinished. */
  readonly left?: boolean | undefined;
  /** It was played or chosen on this device. */
  readonly here?: boolean | undefined;
  /** The player was shown it, and went on with another. */
  readonly passedOver?: boolean | undefined;
  readonly sent?: boolean | undefined;
  /** The server's reason, if it will never take it. */
  readonly refused?: string | undefined;
}

/** Actions that were taken back. They are remembered, so that an older copy cannot bring them back. */
export type UndoneLine = Pick<Branch, 'actions' | 'undoneAt'>;

export type Notes = Readonly<Record<string, unknown>>;

/** A game without the actions of its main branch: all that a list needs. */
export interface GameSummary<Game = unknown, Result = unknown> {
  readonly owner: Owner;
  readonly id: string;
  readonly kind: Kind;
  readonly rules: number;
  readonly game: Game;
  /** Tells one go at a set game from another. Those that the first release began have none. */
  readonly attempt?: string | undefined;
  /** A challenge is not ranked, since its seed is known. */
  readonly ranked: boolean;
  /** The branch that is shown. */
  readonly main: Omit<Branch<Result>, 'actions'>;
  readonly others: readonly Branch<Result>[];
  readonly undone: readonly UndoneLine[];
  readonly msPlayed: number;
  /** What a screen keeps beside the run, because its actions do not tell it. */
  readonly notes: Notes;
}

export interface SavedGame<Game = unknown, Result = unknown> extends GameSummary<Game, Result> {
  readonly main: Branch<Result>;
}

export function branchOf<State, Result>(
  definition: Definition<unknown, State, unknown, Result>,
  state: State,
  played: Pick<Branch, 'actions' | 'actionCount' | 'playedAt' | 'undoneAt' | 'here' | 'left'>,
): Branch<Result> {
  const result = definition.result(state);
  const over = definition.turn(state) === null;
  return { ...played, result, merit: definition.merit(result), over };
}

export function branchesOf<Saved extends GameSummary>({ main, others }: Saved): Saved['main'][] {
  return [main, ...others];
}

export function runOf<Game>({ rules, game, main }: SavedGame<Game>, { actions } = main): Run<Game> {
  return { rules, game, actions };
}

export function isOpen({ over, left }: GameSummary['main']): boolean {
  return !over && !left;
}

export function isBegun({ main }: GameSummary): boolean {
  return main.actionCount > 0;
}

/** One that was undone to its start is not begun, but has been played. */
export function isUntouched(saved: GameSummary): boolean {
  return !isBegun(saved) && saved.undone.length === 0;
}

/** Whether its seed tells a game from every other. If not, each go at it is an attempt. */
export function isUnique({ game, ranked }: Pick<GameSummary, 'game' | 'ranked'>): boolean {
  return ranked && 'seed' in (game as object);
}

const ID_LENGTH = 20;
const ID_RADIX = 36;

/**
 * Every device gives a game the same id. The engine's generator is the hash, as `crypto.subtle` is
 * missing over plain HTTP. With a run's actions for the attempt, it is the first release's id.
 */
export function gameId(
  { kind, rules, game }: Pick<GameSummary, 'kind' | 'rules' | 'game'>,
  attempt = '',
): string {
  const random = seededRandom(kind, rules, gameText(game), attempt);
  return range(ID_LENGTH)
    .map(() => random.below(ID_RADIX).toString(ID_RADIX))
    .join('');
}

/** For a seed or an attempt that no other game has. */
export function randomName(): string {
  const numbers = crypto.getRandomValues(new Uint32Array(ID_LENGTH));
  return Array.from(numbers, (number) => (number % ID_RADIX).toString(ID_RADIX)).join('');
}

/** A stored value is not taken on trust. Whether its actions are legal is found when it is opened. */
export function isSound(value: GameSummary): boolean {
  try {
    const isTimed = branchesOf(value).every(({ playedAt, result }) => playedAt >= 0 && result);
    return (
      isTimed && [value.game, value.notes, value.undone].every((part) => part instanceof Object)
    );
  } catch {
    return false;
  }
}
