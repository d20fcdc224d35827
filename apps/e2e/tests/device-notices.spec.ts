import { placeStack, progressOnDevice } from '../support/device';
import { apiPlayer, playedRun } from '../support/online';
import { button, expect, test } from '../support/test';
import { textFaults } from '../support/text-faults';

test.describe('"Ready to play offline"', () => {
  test.use({ serviceWorkers: 'allow', viewport: { width: 360, height: 640 } });

  for (const [address, steady] of [
    ['/', '.game-card'],
    ['/stacks/endless', '.board'],
    ['/checkers', '.star-board'],
  ]) {
    test(`covers nothing at ${address}, and moves no board`, async ({ page }) => {
      // It then stays for as long as the test needs.
      await page.clock.install();
      await page.addInitScript(() => {
        const { setTimeout } = window;
        window.setTimeout = (work, ms) => setTimeout(work, ms === 4000 ? 600_000 : ms);
      });
      await page.goto(address);
      const news = page.getByRole('complementary').getByText('Ready to play offline');
      await expect(news).toBeInViewport();
      expect(await page.evaluate(textFaults)).toEqual([]);

      const place = () => page.locator(steady).first().boundingBox();
      const before = await place();
      await page.clock.fastForward(600_000);
      await expect(news).toBeHidden();
      expect(await place()).toEqual(before);
    });
  }

  test('waits for a screen that it would not move', async ({ page }) => {
    await page.goto('/settings');
    await expect(
      page.getByRole('main').getByText('Ready to play offline', { exact: true }),
    ).toBeVisible();
    expect(await page.getByRole('complementary').count()).toBe(0);
    await button(page, 'Back').click();
    await expect(page.locator('.news')).toContainText('Ready to play offline');
  });
});

test('a warning that games are not saved leaves Back free, and goes once they are', async ({
  page,
}) => {
  await page.goto('/stacks/endless');
  await page.locator('.play').waitFor();
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (!window.hasRoom) throw new DOMException('', 'QuotaExceededError');
      return put.apply(this, args);
    };
  });
  await placeStack(page, 1, 3, 3);
  const warning = page.getByRole('complementary').getByText('not being saved');
  await expect(warning).toBeVisible();
  await button(page, 'Back').click();
  await expect(page.locator('.mode').first()).toBeVisible();
  await expect(warning).toBeVisible();

  await page.evaluate(() => (window.hasRoom = true));
  await expect(warning).toBeHidden();
  expect(await progressOnDevice(page)).toEqual({ 'stacks/endless': 1 });
});

test("a leaderboard's replay that could not be fetched opens when the network is back", async ({
  page,
  context,
  server,
}) => {
  const player = await apiPlayer(server);
  await player.send(playedRun({ mode: 'counted' }));
  const board = await page.request.get('/api/leaderboards/counted?period=all');
  const [{ runId }] = (await board.json()).entries;
  await page.route('**/api/**', (route) => route.abort());
  await page.goto(`/stacks/replay?run=${runId}`);
  await expect(button(page, 'Try again')).toBeVisible();

  await context.setOffline(true);
  await page.unrouteAll();
  await context.setOffline(false);
  await expect(page.getByRole('slider')).toBeVisible();
});

test('"You are offline" leaves the sign-up form when it stops being true', async ({
  page,
  context,
}) => {
  await page.goto('/account', { waitUntil: 'networkidle' });
  await page.getByLabel('Nickname', { exact: true }).fill('Zoé');
  await page.getByRole('button', { name: /\d{3} \d{3}/ }).click();
  await context.setOffline(true);
  await button(page, 'Create my account').click();
  await expect(page.locator('.account-problem')).toHaveText('You are offline.');
  await context.setOffline(false);
  await expect(page.locator('.account-problem')).toBeHidden();
});

test('Back leads away from a page that has failed', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'Modes' }).waitFor();
  await page.evaluate(() => {
    HTMLDialogElement.prototype.showModal = () => {
      throw new Error('No dialog today.');
    };
  });
  await page.getByRole('link', { name: 'Play: Chinese Checkers' }).click();
  await button(page, 'New game').click();
  await expect(page.getByRole('heading', { name: 'Something went wrong' })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('link', { name: 'Modes' })).toBeVisible();
});
