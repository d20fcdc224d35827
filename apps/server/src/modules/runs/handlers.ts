import type { Handlers } from '../../platform/http/handlers';
import { createRunAcceptor, type RunServices } from './accept';
import { readOwnRuns } from './own-runs';
import { readRankedRun } from './watch';

export function runHandlers(
  services: RunServices,
): Handlers<'sendRun' | 'readOwnRuns' | 'watchRun'> {
  const { db, now } = services;
  const accept = createRunAcceptor(services);
  return {
    sendRun: ({ player, body }) => accept(player, body),
    readOwnRuns: ({ player, query }) => readOwnRuns(db.sql, player, query),
    watchRun: ({ params, player }) =>
      readRankedRun(db.sql, { id: Number(params.id), watcher: player, now: now() }),
  };
}
