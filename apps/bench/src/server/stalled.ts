// Uploads of the largest size that stop just short of their end, each from another player.
import { connect } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';
import { RUN_BODY_BYTES } from '@sixfold/api';
import { at } from '@sixfold/engine';
import { httpRequest } from './connection';
import { replySize } from './drive';
import { casualGames } from './games';
import { startSixfold } from './processes';

export const STALLED_UPLOADS = 300;
const STALLED_BY_MS = 5000;
const LONGEST_WAIT_MS = 60_000;

export interface Stalled {
  readonly peakMegabytes: number;
  /** Neither refused nor timed out within a minute. */
  readonly stillOpen: number;
}

/** Resolves to whether the server ended it. */
function stall(port: number, token: string, allButLast: Buffer): Promise<boolean> {
  const head = [
    'POST /api/runs HTTP/1.1',
    'Host: 127.0.0.1',
    `Authorization: Bearer ${token}`,
    `Content-Length: ${allButLast.length + 1}`,
  ];
  const socket = connect({ port, host: '127.0.0.1' });
  socket.write(`${head.join('\r\n')}\r\n\r\n`);
  socket.write(allButLast);
  // It ignores a refusal and goes on sending, which is the worst that it can do.
  socket.resume().on('error', () => undefined);

  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      resolve(false);
      socket.destroy();
    }, LONGEST_WAIT_MS);
    socket.on('close', () => {
      clearTimeout(timer);
      resolve(true);
    });
  });
}

/** An ordinary run must still be accepted meanwhile. */
export async function measureStalled(
  data: Record<string, string>,
  tokens: readonly string[],
): Promise<Stalled> {
  const server = await startSixfold(data);
  const allButLast = Buffer.alloc(RUN_BODY_BYTES - 1, ' ');
  const uploads = tokens
    .slice(0, STALLED_UPLOADS)
    .map((token) => stall(server.port, token, allButLast));

  await pause(STALLED_BY_MS);
  const body = { run: at(casualGames(1), 0) };
  await replySize(server.port, httpRequest('/api/runs', { token: at(tokens, 0), body }));

  const ended = await Promise.all(uploads);
  const peakMegabytes = server.peakMegabytes();
  await server.stop();
  return { peakMegabytes, stillOpen: ended.filter((hasEnded) => !hasEnded).length };
}
