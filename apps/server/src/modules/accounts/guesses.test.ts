import { DAY_MS } from '@sixfold/api';
import { range } from '@sixfold/engine';
import { expect, it } from 'vitest';
import { type Client, PIN } from '../../testing/client';
import { describeOnBoth } from '../../testing/databases';
import { startTestServer } from '../../testing/test-server';
import { FROM_ONE_ADDRESS, waitAfter } from './guesses';

const guess = (client: Client, pin = '000001', name = 'Paco') =>
  client.post('sign-in', { name, pin });

async function statusesOf(client: Client, guesses: number, name?: string) {
  const replies = await Promise.all(range(guesses).map(() => guess(client, undefined, name)));
  return replies.map(({ status }) => status).sort();
}

it('allows 384 guesses at one nickname in a year', () => {
  let guesses = 0;
  for (let time = 0; time < 365 * DAY_MS; time += waitAfter(guesses)) guesses += 1;
  expect(guesses).toBe(384);
});

describeOnBoth('PIN guesses', (newData) => {
  it('tries 10 of 40 sent at once, even with rate limits off, and a restart forgets none', async () => {
    const data = { ...(await newData()), RATE_LIMIT: 'off' };
    const server = await startTestServer(data);
    await server.signUp('Paco');
    expect(await statusesOf(server, 40)).toEqual([...Array(10).fill(401), ...Array(30).fill(429)]);

    await server.stop();
    expect((await guess(await startTestServer(data), PIN)).outcome).toBe('429 too_many_guesses');
  });

  it('makes the waits grow, and starts afresh after the right PIN', async () => {
    const server = await startTestServer(await newData());
    await server.signUp('Paco');
    await statusesOf(server, 10);

    for (const seconds of [60, 120, 240]) {
      expect((await guess(server)).headers.get('Retry-After')).toBe(String(seconds));
      server.wait(seconds * 1000);
      expect((await guess(server)).status).toBe(401);
    }
    server.wait(DAY_MS);
    await server.signIn('Paco');
    expect(await statusesOf(server, 10)).not.toContain(429);
  });

  it('lets a device that is signed in go on, and lift the wait by changing the PIN', async () => {
    const server = await startTestServer(await newData());
    const phone = await server.signUp('Paco');
    await statusesOf(server, 11);

    expect((await phone.request('PUT', 'me/pin', { pin: '111111' })).outcome).toBe(
      '422 pin_obvious',
    );
    expect((await phone.request('PUT', 'me/pin', { pin: '730 594' })).status).toBe(204);
    expect((await guess(server, PIN)).status).toBe(401);
    expect((await guess(server, '730594')).status).toBe(200);
  });

  it.each([8 * 3_600_000, 365 * DAY_MS])(
    'locks nobody out once a clock that was %i ms fast is put right',
    async (ms) => {
      const data = await newData();
      const server = await startTestServer(data);
      for (const name of ['Paco', 'Marie']) await server.signUp(name);
      server.wait(ms);
      await server.signIn('Paco');
      await statusesOf(server, 11, 'Marie');

      server.wait(-ms);
      await server.signIn('Paco');
      await (await startTestServer(data)).signIn('Marie');
    },
  );

  it('still counts wrong guesses after the clock is put right', async () => {
    const server = await startTestServer(await newData());
    await server.signUp('Paco');
    server.wait(DAY_MS);
    await statusesOf(server, 10);
    server.wait(-DAY_MS);
    expect(await statusesOf(server, 3)).toEqual([401, 429, 429]);
  });

  it('stops one address from trying a PIN on every nickname, and counts no right guess', async () => {
    const server = await startTestServer({ ...(await newData()), TRUST_PROXY: '1' });
    const guesser = server.withHeaders({ 'X-Forwarded-For': '192.0.2.1' });
    await server.signUp('Paco');
    await guesser.signIn('Paco');

    for (const number of range(FROM_ONE_ADDRESS.burst / 10)) {
      await server.signUp(`Player ${number}`);
      expect(await statusesOf(guesser, 10, `Player ${number}`)).not.toContain(429);
    }
    expect((await guess(guesser)).outcome).toBe('429 too_many_guesses');
    expect((await guess(server, PIN)).status).toBe(200);
  });
});
