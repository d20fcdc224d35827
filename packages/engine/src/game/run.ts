/** A game's whole record. Saves, replays, links and leaderboard entries are all runs. */
export interface Run<Game = unknown> {
  /** The version of the rules that it is played under, for ever. */
  readonly rules: number;
  readonly game: Game;
  /** In the game's own notation, joined by single spaces. */
  readonly actions: string;
}

export function splitActions(actions: string): string[] {
  return actions.match(/\S+/g) ?? [];
}

export function appendAction(actions: string, action: string): string {
  return actions === '' ? action : `${actions} ${action}`;
}

/** Whether one list of actions is another, or goes on from it. */
export function continues(longer: string, shorter: string): boolean {
  if (shorter === '') return true;
  return (longer[shorter.length] ?? ' ') === ' ' && longer.slice(0, shorter.length) === shorter;
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The same text for the same game, in whatever order its fields were written. */
export function gameText(game: unknown): string {
  return JSON.stringify(game, withSortedKeys);
}

/** Whether two runs begin from the same board, under the same rules. */
export function startAlike(one: Omit<Run, 'actions'>, other: Omit<Run, 'actions'>): boolean {
  return one.rules === other.rules && gameText(one.game) === gameText(other.game);
}
