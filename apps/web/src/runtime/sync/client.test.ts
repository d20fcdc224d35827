import { NO_ANSWER, PORTAL, refusal, server } from './testing/device';
import { healthSchema } from '@sixfold/api';
import { expect, it } from 'vitest';
import { textLoaded } from '../../platform/i18n/catalogue';
import { account } from './account';
import { command, request } from './client';
import { Failure } from '../../platform/browser/failure';
import { failureMessage } from '../../games/shared/failure-message';

const bare =
  (status, text = '') =>
  () =>
    new Response(text, { status });

function failureFrom(answer, options = {}) {
  server.answers.push(answer);
  return request('GET health', healthSchema, options).catch((failure) => failure);
}

it('finds the API under the path that the app is hosted at', async () => {
  await failureFrom(NO_ANSWER);
  expect(server.requests[0].url.href).toBe('http://127.0.0.1/games/api/health');
});

it.each([
  ['a portal', 'unreachable', PORTAL],
  ['a portal that refuses', 'unreachable', bare(511, '<html>')],
  ['JSON of another shape', 'unreachable', () => Response.json({ ok: true })],
  ['a dropped connection', 'unreachable', NO_ANSWER],
  ['a proxy with no server behind it', 'unavailable', bare(502, 'Bad Gateway')],
  ['a file host', 'no_server', bare(404, 'Not found')],
  ['a host that answers with the app', 'no_server', bare(200, '<title>Sixfold</title>')],
  ['the server’s own 404', 'not_found', refusal('not_found')],
])('takes %s for %s', async (_name, code, answer) => {
  expect((await failureFrom(answer)).code).toBe(code);
});

it('knows being offline from an absent server', async () => {
  navigator.onLine = false;
  expect((await failureFrom(NO_ANSWER)).code).toBe('offline');
});

it('gives up on a request that is never answered', async () => {
  const hang = ({ signal }) => new Promise((_, reject) => (signal.onabort = reject));
  expect((await failureFrom(hang, { timeoutMs: 1 })).code).toBe('unreachable');
});

it('does not take a portal’s 200 for a deleted account', async () => {
  server.answers.push(PORTAL);
  await expect(command('DELETE me', { player: account.value })).rejects.toThrow('unreachable');
});

it('reads Retry-After as seconds or as a date', async () => {
  const waitFor = async (value) =>
    (await failureFrom(refusal('too_many_requests', { 'Retry-After': value }))).waitMs;
  expect(await waitFor('90')).toBe(90_000);
  expect(await waitFor(new Date(Date.now() + 60_000).toUTCString())).toBe(60_000);
  expect(await waitFor('soon')).toBe(0);
});

it('forgets its token on the word of the server alone', async () => {
  const player = account.value;
  await failureFrom(bare(401, 'Sign in to this network'), { player });
  expect(account.value).toEqual(player);
  await failureFrom(refusal('signed_out'), { player });
  expect(account.value).toEqual({ ...player, token: null });
});

it('explains a failure, with the wait rounded up', async () => {
  await textLoaded();
  expect(failureMessage(new Failure('too_many_guesses', 61_000))).toBe(
    'Too many wrong PINs. Try again in 2 minutes.',
  );
  expect(failureMessage(new Failure('a_code_from_next_year'))).toBe('Something went wrong.');
  expect(failureMessage(new Failure('constructor'))).toBe('Something went wrong.');
});
