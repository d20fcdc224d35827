import {
  DAY_MS,
  leaderboardQuerySchema,
  leaderboardSchema,
  levelParamsSchema,
  levelQuerySchema,
  modeParamsSchema,
  utcDate,
} from '@sixfold/api';
import { newRun, RULES } from '@sixfold/engine/stacks';
import { type Endpoint, endpoint } from '../../platform/http/endpoint';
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

export function leaderboardEndpoints({ db, now }: Services): Endpoint[] {
  const currentBoard = createBoardCache(db.sql);
  const today = calendar(now);
  return [
    endpoint({
      name: 'readLevelLeaderboard',
      method: 'get',
      path: '/api/leaderboards/levels/:level',
      summary: "A level's top 10, by points and then fewer stacks.",
      access: 'either',
      params: levelParamsSchema,
      query: levelQuerySchema,
      reply: leaderboardSchema,
      async handle({ params, query: { tools, rules = RULES }, player }) {
        const board = await currentBoard({
          mode: 'level',
          level: Number(params.level),
          rules,
          tools,
        });
        return board.reply(player);
      },
    }),
    endpoint({
      name: 'readLeaderboard',
      method: 'get',
      path: '/api/leaderboards/:mode',
      summary: "The best players of a mode in a period, and the sender's own rank.",
      access: 'either',
      params: modeParamsSchema,
      query: leaderboardQuerySchema,
      reply: leaderboardSchema,
      async handle({ params: { mode }, query, player }) {
        const { by, tools, date = today() } = query;
        const period = query.period ?? (mode === 'daily' || query.date ? 'day' : 'all');
        const rules = query.rules ?? (mode === 'daily' ? newRun({ mode, date }).rules : RULES);
        const board = await currentBoard({ mode, rules, tools, by, period, date });
        return board.reply(player);
      },
    }),
  ];
}
