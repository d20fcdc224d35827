import { expect } from 'vitest';
import type { Run } from '@sixfold/engine/stacks';
import type { Entry } from '@sixfold/api';

export const PIN = '482917';

/** Speaks to a server over real HTTP, as one device. */
export function clientOf(url: string, headers: Record<string, string> = {}) {
  async function request(method: string, route: string, sent?: unknown) {
    const body = typeof sent === 'string' ? sent : JSON.stringify(sent);
    const response = await fetch(`${url}/api/${route}`, { method, headers, body });
    const text = await response.text();
    const json = text === '' ? undefined : JSON.parse(text);
    const { status } = response;
    return {
      status,
      headers: response.headers,
      body: json,
      outcome: `${status} ${json?.error?.code ?? 'ok'}`,
    };
  }

  async function enter(route: string, name: string, pin: string) {
    const { body } = await request('POST', route, { name, pin });
    expect(body).toHaveProperty('token');
    return {
      ...clientOf(url, { ...headers, Authorization: `Bearer ${body.token}` }),
      session: body,
    };
  }

  const read = async (route: string) => (await request('GET', route)).body;

  return {
    url,
    request,
    read,
    get: (route: string) => request('GET', route),
    post: (route: string, sent?: unknown) => request('POST', route, sent),
    send: (run: Run, playedAt?: string) => request('POST', 'runs', { run, playedAt }),
    signUp: (name: string, pin = PIN) => enter('accounts', name, pin),
    signIn: (name: string, pin = PIN) => enter('sign-in', name, pin),
    /** The same device, speaking to another instance. */
    at: (otherUrl: string) => clientOf(otherUrl, headers),
    withHeaders: (more: Record<string, string>) => clientOf(url, { ...headers, ...more }),
    /** A leaderboard, as a nickname and points for each row. */
    board: async (query: string) =>
      (await read(`leaderboards/${query}`)).entries.map(({ name, points }: Entry) => [
        name,
        points,
      ]),
  };
}

export type Client = ReturnType<typeof clientOf>;
