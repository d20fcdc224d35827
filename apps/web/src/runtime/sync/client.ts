import { refusalSchema } from '@sixfold/api';
import type { ZodMiniType } from 'zod/mini';
import { appRoot } from '../../platform/navigation/address';
import { amendAccount, type SignedIn } from './account';
import { Failure } from '../../platform/browser/failure';

const TIMEOUT_MS = 30_000;
/** A long run gets the time that it needs on a link of 10 kB a second. */
const SLOWEST_BYTES_PER_MS = 10;
const NO_CONTENT = 204;

/** What a status means when it comes from a file host or a proxy, without our server's code. */
const BARE_STATUSES: Partial<Record<number, string>> = {
  404: 'no_server',
  405: 'no_server',
  501: 'no_server',
  413: 'too_large',
  429: 'too_many_requests',
  500: 'unavailable',
  502: 'unavailable',
  503: 'unavailable',
  504: 'unavailable',
};

type Route = `${'GET' | 'POST' | 'PUT' | 'DELETE'} ${string}`;

interface RequestOptions {
  readonly player?: SignedIn | undefined;
  readonly body?: unknown;
  readonly timeoutMs?: number;
}

interface Answer {
  readonly response: Response;
  readonly text: string;
}

async function exchange(route: Route, options: RequestOptions): Promise<Answer> {
  const { player, timeoutMs = TIMEOUT_MS } = options;
  const [method, path] = route.split(' ') as [string, string];
  const body = options.body === undefined ? undefined : JSON.stringify(options.body);
  const uploadMs = Math.ceil((body?.length ?? 0) / SLOWEST_BYTES_PER_MS);
  try {
    const response = await fetch(new URL(`api/${path}`, appRoot), {
      method,
      body,
      headers: {
        ...(body && { 'Content-Type': 'application/json' }),
        ...(player && { Authorization: `Bearer ${player.token}` }),
      },
      cache: 'no-store',
      // Our server never redirects. A portal does, and would be handed the PIN.
      redirect: 'error',
      signal: AbortSignal.timeout(timeoutMs + uploadMs),
    });
    return { response, text: await response.text() };
  } catch {
    throw new Failure(navigator.onLine ? 'unreachable' : 'offline');
  }
}

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** `Retry-After` holds seconds or a date. */
function waitMsOf(response: Response): number {
  const header = response.headers.get('Retry-After') ?? '';
  const ms = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return ms > 0 ? ms : 0;
}

function refusalOf({ response, text }: Answer, { player }: RequestOptions): Failure {
  // Some file hosts answer every address with the app's own page.
  if (text.includes('<title>Sixfold')) return new Failure('no_server');

  const code = refusalSchema.safeParse(jsonOf(text)).data?.error.code;
  if (code === 'signed_out' && player) amendAccount(player, { token: null });
  return new Failure(code ?? BARE_STATUSES[response.status] ?? 'unreachable', waitMsOf(response));
}

/** Resolves only to a reply that fits its schema. Throws a `Failure`. */
export async function request<Reply>(
  route: Route,
  schema: ZodMiniType<Reply>,
  options: RequestOptions = {},
): Promise<Reply> {
  const answer = await exchange(route, options);
  const reply = schema.safeParse(jsonOf(answer.text));
  if (answer.response.ok && reply.success) return reply.data;
  throw refusalOf(answer, options);
}

/** For a route that has no reply. A portal's 200 is not taken for a yes. Throws a `Failure`. */
export async function command(route: Route, options: RequestOptions): Promise<void> {
  const answer = await exchange(route, options);
  if (answer.response.status !== NO_CONTENT) throw refusalOf(answer, options);
}
