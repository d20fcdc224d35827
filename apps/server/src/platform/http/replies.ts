import { Readable } from 'node:stream';
import { ERROR_STATUS, type RefusalBody } from '@sixfold/api';
import type { Refusal } from './refusal';

/** A reply that is already JSON: one that is kept and not encoded again, or one too large to hold. */
export class Encoded {
  readonly json: Uint8Array<ArrayBuffer> | ReadableStream;

  constructor(json: string | AsyncIterable<string>) {
    this.json =
      typeof json === 'string'
        ? Buffer.from(json)
        : (Readable.toWeb(Readable.from(json, { objectMode: false })) as ReadableStream);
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
