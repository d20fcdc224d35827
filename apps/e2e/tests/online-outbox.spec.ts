import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { DAY_MS } from '@sixfold/api';
import { expectAccessible } from '../support/accessibility';
import { playMove, waitForTurn } from '../support/checkers';
import { giveGames } from '../support/games';
import {
  apiPlayer,
  expectUpToDate,
  fillCredentials,
  playedRun,
  returnToFront,
  seedsOf,
  signIn,
  signOut,
  signUp,
} from '../support/online';
import { PROGRAM } from '../support/server';
import { expect, test } from '../support/test';

const counted = () => playedRun({ mode: 'counted' });
const status = (page) => page.locator('.account-status');

function apiRequests(page) {
  const urls = [];
  page.on('request', (request) => request.url().includes('/api/') && urls.push(request.url()));
  return urls;
}

test('runs outlast a portal, a 503 and a 429, and then go by themselves', async ({
  page,
  server,
}) => {
  const name = await signUp(page);
  const run = counted();
  let answer = { contentType: 'text/html', body: '<h1>Welcome to Hotel Wi-Fi</h1>' };
  await page.route('**/api/**', (route) => (answer ? route.fulfill(answer) : route.continue()));
  await giveGames(page, [{ run }]);

  await page.clock.install();
  await page.goto('/leaderboards');
  await page.getByRole('link', { name: '1 game to send' }).click();
  await expect(status(page)).toHaveText(/^1 game to send. The server cannot be reached/);

  answer = { status: 503, body: 'Service Unavailable' };
  await page.reload();
  await expect(status(page)).toContainText('The server is down for the moment.');

  answer = { status: 429, headers: { 'Retry-After': '1800' }, body: 'Slow down' };
  await page.reload();
  await expect(status(page)).toContainText('The server is busy. Try again in 30 minutes.');

  answer = undefined;
  await page.clock.fastForward('46:00');
  await expectUpToDate(page);
  expect(await seedsOf(await apiPlayer(server, name, 'sign-in'))).toEqual([run.game.seed]);
});

test('a refused run is listed with its reason, and holds up no other', async ({ page, server }) => {
  const [taken, own] = [counted(), counted()];
  await (await apiPlayer(server)).send(taken);
  await giveGames(page, [{ run: taken, playedAt: Date.now() - DAY_MS }, { run: own }]);
  const name = await signUp(page);

  await page.reload();
  await expect(page.getByRole('listitem')).toHaveText(/^Counted.*sent by another player\.$/);
  expect(await seedsOf(await apiPlayer(server, name, 'sign-in'))).toEqual([own.game.seed]);
  await expectAccessible(page);
});

test('on a shared tablet unsent runs wait for their own player, in every tab', async ({
  page,
  server,
}) => {
  const second = await apiPlayer(server);
  const first = await apiPlayer(server, await signUp(page), 'sign-in');
  const run = counted();
  const otherTab = await page.context().newPage();
  await otherTab.goto('/account');
  await expectUpToDate(otherTab);

  await page.context().route('**/api/runs', (route) => route.abort());
  await giveGames(page, [{ run }]);
  await expect(status(otherTab)).toContainText('1 game to send');
  await signOut(otherTab);
  await page.context().unroute('**/api/runs');

  await signIn(page, second.name);
  await expect(otherTab.getByRole('heading', { name: second.name })).toBeVisible();
  expect(await seedsOf(second)).toEqual([]);
  await signOut(page);
  await signIn(page, first.name);
  expect(await seedsOf(first)).toEqual([run.game.seed]);
});

test('a guest makes no request, and nor does checkers when signed in', async ({ page }) => {
  const requests = apiRequests(page);
  await giveGames(page, [{ run: counted() }]);
  await returnToFront(page);
  await page.goto('/');
  expect(requests).toEqual([]);

  await signUp(page);
  await page.goto('about:blank');
  requests.length = 0;
  await page.goto('/checkers');
  await waitForTurn(page);
  await playMove(page, '14.1-13.6');
  await waitForTurn(page);
  await returnToFront(page);
  await playMove(page, '14.4-13.8');
  await waitForTurn(page);
  expect(requests).toEqual([]);

  const fetched = page.waitForRequest('**/api/me/runs*');
  await page.getByRole('button', { name: 'Back' }).click();
  await fetched;
});

test.describe('after a backup is restored', () => {
  test.use({ ownServer: true });

  function backUp(server) {
    const file = path.join(server.dataDir, 'backup');
    const sixfold = (...args) => {
      execFileSync(process.execPath, [PROGRAM, ...args], { env: server.env, stdio: 'pipe' });
    };
    sixfold('backup', file);
    return () => sixfold('restore', file, '--force');
  }

  test('devices send what it lacked, even if it lacked the account', async ({
    page,
    server,
    newDevice,
  }) => {
    const [before, after, newcomers] = [counted(), counted(), counted()];
    await giveGames(page, [{ run: before }]);
    const player = await apiPlayer(server, await signUp(page), 'sign-in');
    const restore = backUp(server);
    await giveGames(page, [{ run: after }]);
    await expect.poll(() => seedsOf(player)).toHaveLength(2);
    const newcomer = await newDevice();
    await giveGames(newcomer, [{ run: newcomers }]);
    const name = await signUp(newcomer);

    restore();
    expect(await seedsOf(player)).toEqual([before.game.seed]);
    await returnToFront(page);
    await expect.poll(() => seedsOf(player)).toEqual([before.game.seed, after.game.seed]);

    await returnToFront(newcomer);
    await newcomer.getByRole('button', { name: 'Choose a nickname' }).click();
    await fillCredentials(newcomer, name);
    await newcomer.getByRole('button', { name: 'Create my account' }).click();
    await expectUpToDate(newcomer);
    expect(await seedsOf(await apiPlayer(server, name, 'sign-in'))).toEqual([newcomers.game.seed]);
  });
});
