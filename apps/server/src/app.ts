import { healthSchema } from '@sixfold/api';
import { RULES } from '@sixfold/engine/stacks';
import { Hono } from 'hono';
import { accountEndpoints } from './modules/accounts/endpoints';
import { dailyEndpoints } from './modules/daily/endpoints';
import { readState } from './platform/db/state';
import { type Endpoint, endpoint } from './platform/http/endpoint';
import { handlerFor, type NodeEnv, refusalFor } from './platform/http/handler';
import { openApiDocument } from './platform/http/openapi';
import { pages } from './platform/http/pages';
import { Refusal } from './platform/http/refusal';
import { Encoded, jsonReply, refusalReply } from './platform/http/replies';
import { leaderboardEndpoints } from './modules/leaderboards/endpoints';
import { runEndpoints } from './modules/runs/endpoints';
import type { Services } from './platform/services';

function healthEndpoint({ db }: Services, version: string): Endpoint {
  return endpoint({
    name: 'health',
    method: 'get',
    path: '/api/health',
    summary: 'Answers only if the database does.',
    access: 'anyone',
    reply: healthSchema,
    async handle() {
      await db.check();
      const { epoch } = await readState(db.sql);
      return { version, rules: RULES, epoch };
    },
  });
}

export function createApp(
  services: Services,
  { version, appDir }: { version: string; appDir: string },
): Hono<NodeEnv> {
  const routes = [
    healthEndpoint(services, version),
    ...accountEndpoints(services),
    ...runEndpoints(services),
    ...leaderboardEndpoints(services),
    ...dailyEndpoints(services),
  ];
  const description = new Encoded(JSON.stringify(openApiDocument(routes, version)));
  const site = pages(appDir).onError((error) => refusalReply(refusalFor(error, services.log)));

  const app = new Hono<NodeEnv>();
  for (const route of routes) app.on(route.method, route.path, handlerFor(services, route));
  app.get('/api/openapi.json', () => jsonReply(200, description));
  // Reached this way, the pages' middleware costs the API's routes nothing.
  app.notFound(({ req, env }) => {
    if (!/^\/api(\/|$)/.test(req.path)) return site.fetch(req.raw, env);
    return refusalReply(new Refusal('not_found', 'There is no such route: see /api/openapi.json.'));
  });
  return app;
}
