import { DAY_MS, utcDate } from '@sixfold/api';
import type { Handlers } from '../../platform/http/handlers';
import type { Services } from '../../platform/services';
import { createBoardCache } from './board-cache';

/** Gives today's date, which is slow to write and so is written once a day. */
function calendar(now: () => number): () => string {
  let today = { day: NaN, date: '' };
  return () => {
    const day = Math.floor(now() / DAY_MS);
    if (day !== today.day) today = { day, date: utcDate(day * DAY_MS) };
    return today.date;
  };
}

export function leaderboardHandlers({
  db,
  now,
}: Services): Handlers<'readLevelLeaderboard' | 'readLeaderboard'> {
  const currentBoard = createBoardCache(db.sql);
  const today = calendar(now);
  return {
    async readLevelLeaderboard({ params, query, player }) {
      const board = await currentBoard({ mode: 'level', level: Number(params.level), ...query });
      return board.reply(player);
    },
    async readLeaderboard({ params: { mode }, query, player }) {
      const { rules, by, tools, date = today() } = query;
      const period = query.period ?? (mode === 'daily' || query.date ? 'day' : 'all');
      const board = await currentBoard({ mode, rules, tools, by, period, date });
      return board.reply(player);
    },
  };
}
