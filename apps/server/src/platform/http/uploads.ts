// Bounds the memory that unfinished uploads hold, however many there are and however slow.
import type { IncomingMessage } from 'node:http';
import { type Readable, Transform } from 'node:stream';
import { busy, Refusal } from './refusal';

/** An ordinary game fits in this. A connection costs as much, so such a body is not counted. */
const SMALL_BYTES = 16_384;
const ALL_UPLOADS_BYTES = 16_000_000;
/** Two of the longest runs, so that one player cannot take everyone's room. */
const ONE_SENDER_BYTES = 4_000_000;
const SILENCE_MS = 20_000;

/** Lends the work a request's body, which fails with a refusal if it stalls or there is no room. */
export type WithUpload = <Result>(
  incoming: IncomingMessage,
  sender: string | number,
  read: (body: Readable) => Promise<Result>,
) => Promise<Result>;

export function createUploads(silenceMs = SILENCE_MS): WithUpload {
  const bySender = new Map<string | number, number>();
  let total = 0;

  function hold(sender: string | number, bytes: number): boolean {
    const own = (bySender.get(sender) ?? 0) + bytes;
    if (own > 0) bySender.set(sender, own);
    else bySender.delete(sender);
    total += bytes;
    return own <= ONE_SENDER_BYTES && total <= ALL_UPLOADS_BYTES;
  }

  return async (incoming, sender, read) => {
    if (Number(incoming.headers['content-length']) <= SMALL_BYTES) return read(incoming);

    let received = 0;
    const body = new Transform({
      transform(chunk: Buffer, _encoding, done) {
        silence.refresh();
        received += chunk.length;
        const hasRoom = hold(sender, chunk.length) || received <= SMALL_BYTES;
        done(hasRoom ? null : busy('uploads under way'), chunk);
      },
    });
    const stalled = (): Refusal => new Refusal('unavailable', 'The upload stalled.', silenceMs);
    const silence = setTimeout(() => body.destroy(stalled()), silenceMs);
    incoming.once('error', (error) => body.destroy(error));
    try {
      return await read(incoming.pipe(body));
    } finally {
      clearTimeout(silence);
      incoming.unpipe(body);
      body.destroy();
      hold(sender, -received);
    }
  };
}
