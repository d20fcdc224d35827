import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expectAccessible } from '../support/accessibility';
import {
  GREEN_IS_SKIPPED,
  hole,
  near,
  openBeforeTheFinish,
  placed,
  playMove,
  resign,
  seating,
  seats,
  setUp,
  waitForTurn,
} from '../support/checkers';
import { carryOn, checkersRun, giveGames } from '../support/games';
import { languagesUpTo, speak, turnOnTranslation } from '../support/language';
import { announcements, button, expect, test } from '../support/test';

const SMALLEST = { width: 320, height: 568 };

for (const players of [2, 6]) {
  test(`at 360×640, a table of ${players} has holes of 24 px both ways and does not scroll`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await carryOn(page, checkersRun(players, 4));
    for (const language of languagesUpTo('en')) {
      await speak(page, language);
      const { width, height } = await hole(page, '9.5').boundingBox();
      expect(Math.min(width, height), language).toBeGreaterThanOrEqual(24);
      const overflow = await page
        .locator('main')
        .evaluate((main) => main.scrollHeight - main.clientHeight);
      expect(overflow, language).toBe(0);
    }
    await page.locator('.star-board button:not([aria-disabled])').first().click();
    await expectAccessible(page);
  });
}

test('on the smallest phone, every control shows its word and a skip is in view', async ({
  page,
}) => {
  await page.setViewportSize(SMALLEST);
  await carryOn(page, seating(GREEN_IS_SKIPPED, 'y'));
  for (const word of ['New game', 'Undo', 'Hint', 'Moves', 'Resign']) {
    await expect(button(page, word)).toHaveText(word);
    await expect(button(page, word)).toBeInViewport({ ratio: 1 });
  }
  await expect(seats(page).nth(1).getByText('Skipped')).toBeInViewport({ ratio: 1 });
  await expect(page.getByText('Skipped', { exact: true })).toHaveCount(1);
});

test('the board turns to a lone player, with its names, keys and drags', async ({ page }) => {
  await carryOn(page, seating(checkersRun(4, 1), 'g'));
  await waitForTurn(page);
  const [[tipX, tipY], [middleX, middleY]] = [await near(page, '13.1'), await near(page, '9.5')];
  expect(tipX).toBeCloseTo(middleX);
  expect(tipY).toBeGreaterThan(middleY);
  await expect(page.getByText('Destination: top', { exact: true })).toBeVisible();

  await hole(page, '13.1').focus();
  await page.keyboard.press('ArrowUp');
  await expect(page.locator(':focus')).toHaveAccessibleName(/^Row 13, hole 2, /);
  await page.keyboard.press('ArrowLeft');
  await expect(page.locator(':focus')).toHaveAccessibleName(/^Row 12, hole 1, /);

  await page.locator('.star-board button:not([aria-disabled])').first().hover();
  await page.mouse.down();
  await page.mouse.move(middleX, middleY);
  const target = page.getByRole('button', { name: 'move here' }).first();
  const [place] = (await target.getAttribute('aria-label')).split(', move here');
  await target.hover();
  await page.mouse.up();
  await expect(announcements(page).getByText(/^Green moved/)).toContainText(`to ${place}`);

  await resign(page);
  await button(page, 'Review').click();
  await page.getByRole('slider').waitFor();
  expect((await near(page, '13.1'))[0]).toBeCloseTo((await near(page, '9.5'))[0]);
});

test('names are remembered, shown as text, exported, and kept out of links', async ({
  page,
  context,
  newDevice,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('/checkers');
  await setUp(page, { players: 2, people: 2 });
  await button(page, 'New game').click();
  await page.getByLabel('Name for Red').fill('  Zoé  ');
  await page.keyboard.press('Enter');
  await page.keyboard.type('<b>Paco</b>');
  await page.keyboard.press('Escape');
  await button(page, 'New game').click();
  await button(page, 'Start').click();
  await page.reload();
  await expect(seats(page)).toHaveText([/^Red · Zoé 0/, /^Blue · <b>Paco<\/b> 0/]);

  await turnOnTranslation(page);
  await playMove(page, '14.1-13.6');
  await expect(announcements(page)).toContainText('Red (Zoé) moved from Row 14, hole 1');
  await expect(page.locator('.checkers-status')).toContainText('<b>Paco</b> to move');
  await resign(page);
  await expect(page.getByRole('dialog', { name: 'Zoé wins' })).toBeVisible();
  await expect(placed(page).first()).toContainText('Zoé');
  await expect(
    page
      .locator('main font')
      .filter({ hasText: /Zoé|Paco/ })
      .and(page.locator(':not([aria-live] *)')),
  ).toHaveCount(0);

  await button(page, 'Share').click();
  await expect(button(page, 'Copied')).toBeVisible();
  const [words, fragment] = (await page.evaluate(() => navigator.clipboard.readText())).split('#');
  const shared = gunzipSync(Buffer.from(fragment.slice(1, -1), 'base64url')).toString();
  expect(shared).toContain('14.1-13.6');
  expect(words + shared).not.toMatch(/Zoé|Paco/);

  await page.goto('/settings');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: /^Export/ }).click();
  const buffer = readFileSync(await (await download).path());
  const other = await newDevice();
  await other.goto('/settings');
  await other
    .locator('input[type=file]')
    .setInputFiles({ name: 'games.json', mimeType: 'application/json', buffer });
  await other.locator('[role=status].done').waitFor();
  await other.goto('/progress');
  await other.getByRole('link', { name: /Zoé won 2 players/ }).click();
  await expect(other.locator('.replay-caption')).toContainText('Red (Zoé) won.');
});

test('a row of My progress says who won', async ({ page }) => {
  const run = checkersRun(2, 1);
  const resigned = (people, colour) => {
    const { game, actions } = seating(run, people);
    return { run: { ...run, game, actions: `${actions} x${colour}` } };
  };
  const whole = checkersRun(2);
  const winner = whole.actions.split(' ').length % 2 === 1 ? 'r' : 'b';
  await giveGames(page, [
    resigned('b', 'b'),
    { run: seating({ ...whole, game: { ...whole.game, seed: 'won' } }, winner) },
  ]);
  await page.goto('/progress');
  await expect(page.getByRole('link', { name: 'Red won Place 2 of 2 · Medium' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'You won 2 players · Medium' })).toBeVisible();
});

for (const viewport of [SMALLEST, { width: 844, height: 390 }]) {
  test(`at ${viewport.width} px a result of six opens whole, ranked by what it shows`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await playMove(page, await openBeforeTheFinish(page, 6, 'Zoé'));
    const card = page.getByRole('dialog');
    await expect(card.getByRole('heading', { name: 'Zoé wins' })).toBeInViewport({ ratio: 1 });
    await expect(placed(page).first()).toBeInViewport({ ratio: 1 });
    await expect(card.locator('.primary')).toHaveText(['Rematch']);
    await expect(card.locator('.primary')).toBeInViewport({ ratio: 1 });
    await expect(page.locator('[data-look=gilded]')).toHaveCount(10);

    const standings = await card.getByText(/steps? to go/).allTextContents();
    const steps = standings.map((standing) => parseInt(standing));
    expect(steps).toHaveLength(5);
    expect(steps).toEqual(steps.toSorted((one, other) => one - other));
  });
}

test.describe('with animation', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('the winner’s marbles celebrate before the card comes, and then nothing runs', async ({
    page,
  }) => {
    await page.clock.install();
    const lastMove = await openBeforeTheFinish(page, 2, 'Zoé');
    await page.clock.pauseAt(Date.now() + 600_000);
    await playMove(page, lastMove);
    await expect(page.locator('.checkers-status')).toHaveText('Zoé wins');
    await page.clock.runFor(1200);
    await expect(page.locator('[data-look=leaping]')).toHaveCount(10);
    await expect(page.locator('.star-confetti')).toBeAttached();
    await expect(page.getByRole('dialog')).toHaveCount(0);

    await page.clock.resume();
    await expect(page.getByRole('dialog', { name: 'Zoé wins' })).toBeVisible();
    await expect(page.locator('.star-confetti')).toHaveCount(0);
    await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);

    await page.keyboard.press('Escape');
    await button(page, 'Moves').press('Enter');
    await page.keyboard.press('Escape');
    await page.clock.runFor(5000);
    await expect(page.getByRole('dialog')).toHaveCount(0);
  });
});
