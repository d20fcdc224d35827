import {
  DAY_MS,
  DAYS_TO_SEND_A_RUN,
  isDailyClosed,
  type Measure,
  MEASURES,
  type Period,
  PERIODS,
  periodStart,
  type ToolUse,
  utcDate,
} from '@sixfold/api';
import { type Game, MODE_TABLE, type ScoredMode } from '@sixfold/engine/stacks';
import type { CheckpointRow } from '../../platform/db/tables';

export type Board = { readonly rules: number; readonly tools: ToolUse } & (
  | { readonly mode: 'level'; readonly level: number }
  | {
      readonly mode: ScoredMode;
      readonly by: Measure;
      readonly period: Period;
      /** Any date within the period. */
      readonly date: string;
    }
);

/** A checkpoint, with what its run says about it. */
export interface Score extends Omit<CheckpointRow, 'length' | 'status' | 'stars'> {
  readonly account: number;
  readonly rules: number;
  readonly game: Game;
}

/** A board's name in the database. It starts with the mode. */
export function boardKey(board: Board): string {
  const family = `${board.mode}/${board.rules}/${board.tools}`;
  if (board.mode === 'level') return `${family}/${board.level}`;
  const { by, period, date } = board;
  return `${family}/${by}/${period === 'all' ? period : `${period}/${periodStart(period, date)}`}`;
}

/** Each Daily has its own formula, so over more than a day the points are a sum of each day's best. */
export function isSumOfDays(board: Board): boolean {
  return board.mode === 'daily' && board.by === 'points' && board.period !== 'day';
}

export function isRanked({ game, received_at }: Pick<Score, 'game' | 'received_at'>): boolean {
  if (game.mode === 'daily') return !isDailyClosed(game.date, received_at);
  return MODE_TABLE[game.mode].ranking !== 'none';
}

/** The boards on which a score counts. Of each measure, the day's comes first. */
export function boardsOf(score: Score): Board[] {
  const { game, rules, played_at, received_at } = score;
  const tools = score.tools ? 'with' : 'without';
  if (game.mode === 'puzzle' || !isRanked(score)) return [];
  if (game.mode === 'level') return [{ mode: game.mode, level: game.level, rules, tools }];

  const { mode } = game;
  const date = mode === 'daily' ? game.date : utcDate(played_at);
  const isLate = mode !== 'daily' && received_at - played_at > DAYS_TO_SEND_A_RUN * DAY_MS;
  const periods: readonly Period[] = isLate ? ['all'] : PERIODS;
  return MEASURES.flatMap((by) =>
    periods.map((period): Board => ({ mode, rules, tools, by, period, date })),
  );
}
