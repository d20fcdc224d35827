import { autoplay } from '@sixfold/players/stacks';
import { chromiumOptions } from '../engines/chromium';
import { playFirstMove } from '../support/device';
import { fragmentOf } from '../support/sharing';
import { giveUp } from '../support/stacks';
import { button, expect, test } from '../support/test';

const MINUTE_MS = 60_000;

// The headless shell refuses every wake lock.
test.use({ launchOptions: chromiumOptions() });

/** The browser's own locks, counted. `refusesLocks` makes it say no, as on a low battery. */
test.beforeEach(async ({ page }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    const request = navigator.wakeLock.request.bind(navigator.wakeLock);
    window.locks = [];
    navigator.wakeLock.request = async (type) => {
      if (window.refusesLocks) throw new DOMException('', 'NotAllowedError');
      const lock = await request(type);
      window.locks.push(lock);
      return lock;
    };
  });
});

const locksHeld = (page) =>
  page.evaluate(() => window.locks.filter((lock) => !lock.released).length);
const expectAwake = (page, isAwake) => expect.poll(() => locksHeld(page)).toBe(Number(isAwake));

test('the screen stays on for an unfinished board, and no longer', async ({ page }) => {
  await page.goto('/checkers');
  await expectAwake(page, true);
  await button(page, 'Back').click();
  await expectAwake(page, false);

  await page.goto('/stacks/endless');
  await playFirstMove(page);
  await expectAwake(page, true);
  await giveUp(page);
  await expectAwake(page, false);
});

test('it may sleep after five idle minutes, and a touch wakes the lock', async ({ page }) => {
  await page.goto('/stacks/endless');
  await expectAwake(page, true);
  await page.clock.fastForward(4 * MINUTE_MS);
  await playFirstMove(page);
  await page.clock.fastForward(4 * MINUTE_MS);
  expect(await locksHeld(page)).toBe(1);
  await page.clock.fastForward(MINUTE_MS);
  await expectAwake(page, false);
  await page.getByRole('heading').click();
  await expectAwake(page, true);
});

test('a lock that was dropped or refused is asked for again', async ({ page }) => {
  await page.goto('/stacks/endless');
  await expectAwake(page, true);
  await page.evaluate(async () => {
    await window.locks[0].release();
    window.refusesLocks = true;
  });
  await playFirstMove(page);
  expect(await locksHeld(page)).toBe(0);
  await page.evaluate(() => {
    window.refusesLocks = false;
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expectAwake(page, true);
});

test('a replay keeps it on while it plays, with no touch', async ({ page }) => {
  const run = autoplay({ mode: 'counted', seed: 'awake' }, { player: 'casual' });
  await page.goto(`/stacks/replay#${fragmentOf(run)}`);
  await expectAwake(page, true);
  for (let stretch = 0; stretch < 2; stretch++) {
    const step = await page.getByRole('slider').inputValue();
    await page.clock.fastForward(4 * MINUTE_MS);
    await expect(page.getByRole('slider')).not.toHaveValue(step);
  }
  expect(await page.evaluate(() => window.locks.map((lock) => lock.released))).toEqual([false]);
  await button(page, 'Pause').click();
  await expectAwake(page, false);
});
