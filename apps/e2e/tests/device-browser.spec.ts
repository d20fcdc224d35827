// What a browser does to a page of its own accord, or lacks.
import { playMove, resign, waitForTurn } from '../support/checkers';
import { placeStack } from '../support/device';
import { turnOnTranslation } from '../support/language';
import { gauge, playToTheEnd, resultDialog } from '../support/stacks';
import { button, expect, test } from '../support/test';

test.describe("with the browser's translation on", () => {
  test('a game of Stacks is shown as it is, to its result and the next', async ({ page }) => {
    await page.goto('/stacks/counted');
    await expect(gauge(page, 'Stacks left')).toHaveText('30');
    await turnOnTranslation(page);
    await expect(page.locator('.banner font')).toBeVisible();
    await placeStack(page, 2, 3, 3);
    await expect(gauge(page, 'Stacks left')).toHaveText('29');
    await expect(page.locator('.banner')).not.toContainText('Drag');

    const points = await playToTheEnd(page);
    await expect(gauge(page, 'Points')).toHaveText(points.toLocaleString('en'));
    await resultDialog(page).getByRole('button', { name: 'Play again' }).click();
    await expect(gauge(page, 'Stacks left')).toHaveText('30');
  });

  test('checkers says what is so', async ({ page }) => {
    await page.goto('/checkers');
    await waitForTurn(page);
    await turnOnTranslation(page);
    await playMove(page, '14.1-13.6');
    await waitForTurn(page);
    await resign(page);
    await expect(page.locator('.checkers-status')).toHaveText('Blue wins');
  });

  for (const game of ['stacks', 'checkers']) {
    test(`the help of ${game} is translated`, async ({ page }) => {
      await page.goto(`/${game}/help`);
      const paragraphs = page.locator('section > p');
      await paragraphs.first().waitFor();
      await turnOnTranslation(page);
      await expect(page.locator('section > p:has(font)')).toHaveCount(await paragraphs.count());
    });
  }
});

test('forced dark mode leaves the light theme as it is', async ({ page, context }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('/settings');
  await page.getByRole('radio', { name: 'Light' }).check();
  await button(page, 'Back').click();
  const card = page.locator('.game-card').first();
  const light = await card.screenshot();

  const browser = await context.newCDPSession(page);
  await browser.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  expect((await card.screenshot()).equals(light)).toBe(true);

  // The mode is really on: it recolours a page that does not refuse it.
  await page.evaluate(() => (document.documentElement.style.colorScheme = 'light'));
  expect((await card.screenshot()).equals(light)).toBe(false);
});

const OLD_BROWSERS = {
  'Safari 16.3': () => delete window.CompressionStream,
  'Firefox 120': () => (CSS.supports = (feature) => !feature.includes(':has')),
  'Chrome 110': () => (CSS.supports = (_, value = '') => !value.includes('color-mix')),
};
for (const [name, makeOld] of Object.entries(OLD_BROWSERS)) {
  test(`a browser that lacks what ${name} does gets one sentence`, async ({ newDevice }) => {
    const page = await newDevice({ locale: 'fr-CA' });
    await page.addInitScript(makeOld);
    await page.goto('/stacks/endless', { waitUntil: 'networkidle' });
    expect(await page.locator('body').innerText()).toMatch(
      /^Ce navigateur est trop ancien .*16\.4.*Firefox 121 ou Samsung Internet 22\.$/,
    );
  });
}
