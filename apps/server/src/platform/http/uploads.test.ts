import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { RUN_BODY_BYTES } from '@sixfold/api';
import { range } from '@sixfold/engine';
import { expect, it, onTestFinished } from 'vitest';
import { newSqlite } from '../../testing/databases';
import { endless } from '../../testing/games';
import { startTestServer } from '../../testing/test-server';

/** Sends all of the largest body but its last byte, and gives the refusal when it comes. */
async function stall({ url, session }) {
  const headers = { Authorization: `Bearer ${session.token}`, 'Content-Length': RUN_BODY_BYTES };
  const upload = request(`${url}/api/runs`, { method: 'POST', headers, agent: false });
  onTestFinished(() => void upload.destroy());
  upload.on('error', () => undefined).write(' '.repeat(RUN_BODY_BYTES - 1));
  const [response] = await once(upload, 'response');
  return { status: response.statusCode, ...(await json(response)).error };
}

const padded = (seed: string) => JSON.stringify({ run: endless(seed, 1) }).padEnd(RUN_BODY_BYTES);

it('gives up on an upload that stalls, and has its room back', async () => {
  const server = await startTestServer(newSqlite(), { uploadSilenceMs: 1000 });
  const paco = await server.signUp('Paco');
  for (const refusal of await Promise.all([stall(paco), stall(paco)])) {
    expect(refusal).toEqual({ status: 503, code: 'unavailable', message: 'The upload stalled.' });
  }
  expect((await paco.post('runs', padded('a'))).status).toBe(200);
});

it("refuses a player's third large upload at once, and leaves room for everyone else", async () => {
  const server = await startTestServer(newSqlite(), { uploadSilenceMs: 600_000 });
  const [paco, marie] = [await server.signUp('Paco'), await server.signUp('Marie')];
  const refusal = await Promise.any(range(3).map(() => stall(paco)));
  expect(refusal).toMatchObject({ status: 503, message: expect.stringContaining('uploads') });
  expect((await marie.post('runs', padded('a'))).status).toBe(200);
});

it('refuses large uploads when all the room is taken, and never an ordinary run', async () => {
  const server = await startTestServer(newSqlite(), { uploadSilenceMs: 600_000 });
  const players = await Promise.all(range(9).map((number) => server.signUp(`Player ${number}`)));
  expect(await Promise.any(players.map(stall))).toMatchObject({ status: 503 });
  expect((await players[0].send(endless('a'))).status).toBe(200);
});

it('refuses a body of nested brackets without reading it as JSON', async () => {
  const paco = await (await startTestServer(newSqlite())).signUp('Paco');
  const reply = await paco.post('runs', '['.repeat(900_000) + ']'.repeat(900_000));
  expect([reply.outcome, reply.body.error.message]).toEqual([
    '413 too_large',
    expect.stringContaining('values'),
  ]);
});
