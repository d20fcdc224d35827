import type { IncomingMessage } from 'node:http';
import { en } from 'zod/locales';
import type * as z from 'zod/mini';
import { Refusal } from './refusal';

const ENGLISH = en().localeError;
// Unlike Buffer's own decoding, this drops a byte-order mark.
const utf8 = new TextDecoder();

function readBytes(incoming: IncomingMessage, most: number): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;

    function refuse(): void {
      reject(new Refusal('too_large', `The body of this request may have ${most} bytes at most.`));
    }
    function take(chunk: Buffer): void {
      size += chunk.length;
      if (size > most) refuse();
      else chunks.push(chunk);
    }
    function cutShort(): void {
      reject(new Refusal('malformed', 'The body was cut short.'));
    }

    if (Number(incoming.headers['content-length']) > most) refuse();
    else if (incoming.destroyed) cutShort();
    else {
      incoming.on('data', take).on('error', cutShort);
      incoming.on('end', () => resolve(Buffer.concat(chunks)));
    }
  });
}

/** The body is read as JSON whatever its content type says: there are no cookies to protect. */
export async function readJson(incoming: IncomingMessage, mostBytes: number): Promise<unknown> {
  const bytes = await readBytes(incoming, mostBytes);
  try {
    return JSON.parse(utf8.decode(bytes));
  } catch {
    // The parser's own message quotes the body, which may hold a PIN.
    throw new Refusal('malformed', 'The body is not JSON.');
  }
}

function describe(issue: z.core.$ZodIssue, parents: readonly PropertyKey[]): string {
  const path = [...parents, ...issue.path];
  if (issue.code === 'invalid_union') {
    // A union here is a game. The shape whose mode fits is the one that the sender meant.
    const meant = issue.errors.find((issues) => issues.every(({ path }) => path[0] !== 'mode'));
    if (meant?.[0]) return describe(meant[0], path);
    return `${path.join('.')}.mode: There is no such mode`;
  }
  return `${path.join('.')}: ${issue.message}`;
}

export function checked<Value>(schema: z.ZodMiniType<Value>, input: unknown, part: string): Value {
  const parsed = schema.safeParse(input, { error: ENGLISH });
  if (parsed.success) return parsed.data;
  const causes = parsed.error.issues.map((issue) => describe(issue, [part]));
  throw new Refusal('malformed', `${causes.join('; ')}.`);
}
