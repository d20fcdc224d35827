import type { Readable, Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { hasTooManyValues, MOST_JSON_VALUES, quote, RuleError } from '@sixfold/engine';
import { z } from 'zod';
import { type Line, linesOf, TOO_LONG } from './lines';
import type { Ops } from './op';

/** Room for the longest Stacks run, with a time on every action. */
const LONGEST_LINE_BYTES = 4 * 1024 * 1024;

const envelope = z.object({ op: z.string() });

function parseRequest(line: Line): unknown {
  if (line === TOO_LONG) {
    throw new RuleError('line-too-long', `A request is at most ${LONGEST_LINE_BYTES} bytes.`);
  }
  if (hasTooManyValues(line)) {
    throw new RuleError('bad-request', `A request holds at most ${MOST_JSON_VALUES} values.`);
  }
  try {
    return JSON.parse(line);
  } catch (error) {
    throw new RuleError('bad-json', `The line is not JSON. ${(error as Error).message}`);
  }
}

function answer(ops: Ops, request: unknown): object {
  const name = envelope.safeParse(request).data?.op;
  if (name === undefined) {
    throw new RuleError('bad-request', 'A request is a JSON object whose "op" is a string.');
  }
  const op = Object.hasOwn(ops, name) ? ops[name] : undefined;
  if (!op) {
    const known = Object.keys(ops).join(', ');
    throw new RuleError('unknown-op', `There is no op ${quote(name)}. The ops are ${known}.`);
  }
  return op(request);
}

function replyTo(ops: Ops, line: Line): object {
  try {
    return answer(ops, parseRequest(line));
  } catch (error) {
    if (error instanceof RuleError) return { error: { code: error.code, message: error.message } };
    console.error(error);
    return { error: { code: 'internal', message: 'The engine failed. See its standard error.' } };
  }
}

async function* replies(ops: Ops, input: AsyncIterable<Buffer>): AsyncGenerator<string> {
  for await (const line of linesOf(input, LONGEST_LINE_BYTES)) {
    // Trimming also takes off a byte-order mark and the CR of a CRLF.
    const trimmed = line === TOO_LONG ? line : line.trim();
    if (trimmed !== '') yield `${JSON.stringify(replyTo(ops, trimmed))}\n`;
  }
}

/** Answers each line until the input ends or the reader goes away. A slow reader slows it down. */
export async function serveProtocol(ops: Ops, input: Readable, output: Writable): Promise<void> {
  try {
    await pipeline(input, (chunks: AsyncIterable<Buffer>) => replies(ops, chunks), output);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== 'EPIPE' && code !== 'ECONNRESET') throw error;
  }
}
