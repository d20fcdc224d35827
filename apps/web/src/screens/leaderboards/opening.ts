import { TOOL_USES, utcDate } from '@sixfold/api';
import { type Game, isDate } from '@sixfold/engine/stacks';
import { stacksRules, type StacksResult } from '../../games/shared/stacks';
import { readHistory } from '../../runtime/storage/history';
import { preference } from '../../platform/browser/preferences';
import { peekSlots } from '../../runtime/storage/slots';
import { BOARD_MODES, isPositiveInteger, remembered, rememberedPeriod } from './filters';

/** When the game that the screen last opened on was played. A game turns the filters only once. */
const followedAt = preference('leaderboard.followedAt', 0, isPositiveInteger);

interface Played {
  readonly game: Game;
  readonly result: StacksResult;
  readonly playedAt: number;
}

async function lastPlayed(): Promise<Played | undefined> {
  const { kind } = stacksRules;
  const [history, slots] = await Promise.all([
    readHistory<Game, StacksResult>({ kind, limit: 1 }),
    peekSlots<Game, StacksResult>(),
  ]);
  const past = history.map((game) => ({ ...game, game: game.run.game }));
  return [...past, ...slots.values()]
    .filter((played) => played.kind === kind && played.ranked)
    .sort((a, b) => b.playedAt - a.playedAt)[0];
}

/** The query that would link to a game's board. */
function queryFor({ game, result }: Played): URLSearchParams {
  return new URLSearchParams({
    mode: game.mode,
    tools: result.tools ? 'with' : 'without',
    ...(game.mode === 'level' && { level: String(game.level) }),
  });
}

/** Whatever the query names rightly is taken; the other filters stay as they were. */
function follow(query: URLSearchParams): void {
  const mode = BOARD_MODES.find((known) => known === query.get('mode'));
  if (mode === undefined) return;
  remembered.mode.value = mode;

  const tools = TOOL_USES.find((known) => known === query.get('tools'));
  if (tools) remembered.tools.value = tools;
  const level = Number(query.get('level'));
  if (isPositiveInteger(level)) remembered.level.value = level;
}

/**
 * Turns the filters to the game just played, and then to what the address asks for.
 * Resolves to the past date that it names, if any.
 */
export async function openFilters(query: URLSearchParams): Promise<string | undefined> {
  const played = await lastPlayed();
  if (played && played.playedAt !== followedAt.value) {
    followedAt.value = played.playedAt;
    if ((query.get('mode') ?? played.game.mode) === played.game.mode) follow(queryFor(played));
  }
  follow(query);

  const date = query.get('date') ?? '';
  if (!isDate(date)) return undefined;
  if (query.has('mode')) rememberedPeriod().value = 'day';
  if (rememberedPeriod().value === 'all') return undefined;
  return date < utcDate(Date.now()) ? date : undefined;
}
