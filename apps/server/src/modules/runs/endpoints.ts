import {
  rankedRunSchema,
  receiptSchema,
  RUN_BODY_BYTES,
  runParamsSchema,
  runsPageSchema,
  runsQuerySchema,
  sendRunSchema,
} from '@sixfold/api';
import { type Endpoint, endpoint } from '../../platform/http/endpoint';
import type { Services } from '../../platform/services';
import { createRunAcceptor, refuseNewerRules } from './accept';
import { readOwnRuns } from './own-runs';
import { readRankedRun } from './watch';

export function runEndpoints(services: Services): Endpoint[] {
  const { db, now } = services;
  const accept = createRunAcceptor(services);
  return [
    endpoint({
      name: 'sendRun',
      method: 'post',
      path: '/api/runs',
      summary: 'Have a run replayed, stored and ranked. Sending one twice is harmless.',
      access: 'player',
      body: sendRunSchema,
      mostBodyBytes: RUN_BODY_BYTES,
      screen: refuseNewerRules,
      reply: receiptSchema,
      refusals: [
        'illegal_run',
        'seed_taken',
        'run_removed',
        'unknown_rules',
        'future_daily',
        'storage_full',
      ],
      handle: ({ player, body }) => accept(player, body),
    }),
    endpoint({
      name: 'readOwnRuns',
      method: 'get',
      path: '/api/me/runs',
      summary: "A page of the player's own runs, in the order received.",
      access: 'player',
      query: runsQuerySchema,
      reply: runsPageSchema,
      handle: ({ player, query }) => readOwnRuns(db.sql, player, query.after),
    }),
    endpoint({
      name: 'watchRun',
      method: 'get',
      path: '/api/runs/:id',
      summary: 'The run that a leaderboard entry names.',
      access: 'either',
      params: runParamsSchema,
      reply: rankedRunSchema,
      refusals: ['not_found', 'daily_still_open'],
      handle: ({ params, player }) =>
        readRankedRun(db.sql, { id: Number(params.id), watcher: player, now: now() }),
    }),
  ];
}
