import { ERROR_STATUS, type RefusalBody } from '@sixfold/api';
import type { Refusal } from './refusal';

/** A reply that is already JSON in UTF-8, so that one that is kept is not encoded again. */
export class Encoded {
  readonly json: Uint8Array<ArrayBuffer>;

  constructor(json: string) {
    this.json = Buffer.from(json);
  }
}

export function jsonReply(status: number, body: unknown, more?: Record<string, string>): Response {
  const headers = {
    'Content-Type': 'application/json',
    'Cache-Control': 'no-store',
    'X-Content-Type-Options': 'nosniff',
    ...more,
  };
  const json = body instanceof Encoded ? body.json : JSON.stringify(body);
  return new Response(json, { status, headers });
}

export function refusalReply({ code, message, reason, waitMs }: Refusal): Response {
  const status = ERROR_STATUS[code];
  return jsonReply(status, { error: { code, message, reason } } satisfies RefusalBody, {
    ...(waitMs !== undefined && { 'Retry-After': String(Math.ceil(waitMs / 1000)) }),
    ...(status === 401 && { 'WWW-Authenticate': 'Bearer' }),
  });
}
