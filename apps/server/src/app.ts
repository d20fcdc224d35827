import { healthSchema } from '@sixfold/api';
import { RULES } from '@sixfold/engine/stacks';
import { Hono } from 'hono';
import { accountEndpoints } from './accounts/endpoints';
import { dailyEndpoints } from './daily/endpoints';
import { readState } from './db/state';
import { type Endpoint, endpoint } from './http/endpoint';
import { handlerFor, type NodeEnv, refusalFor } from './http/handler';
import { openApiDocument } from './http/openapi';
import { pages } from './http/pages';
import { Refusal } from './http/refusal';
import { Encoded, jsonReply, refusalReply } from './http/replies';
import { leaderboardEndpoints } from './leaderboards/endpoints';
import { runEndpoints } from './runs/endpoints';
import type { Services } from './services';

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
