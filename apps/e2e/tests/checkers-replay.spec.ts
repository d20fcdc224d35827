import { readFileSync } from 'node:fs';
import { expectAccessible } from '../support/accessibility';
import { hole, playMove, readBoard, resign, seats, waitForTurn } from '../support/checkers';
import { announcements, button, expect, test } from '../support/test';

const FIXTURE = new URL('../../web/src/games/checkers/replay/fixtures/link-1.txt', import.meta.url);
const LINK = `/checkers/replay#${readFileSync(FIXTURE, 'utf8').trim()}`;

test('a version 1 link is stepped, scrubbed, watched and coached', async ({ page }) => {
  await page.goto(`${LINK}).`);
  await expect(page.getByText('Blue won.')).toBeVisible();
  await button(page, 'Next move').click();
  await expect(seats(page).last().getByRole('img', { name: 'Winner' })).toBeVisible();
  await expect(announcements(page)).toContainText(
    'Red moved from Row 14, hole 1 to Row 13, hole 6',
  );

  await page.getByRole('button', { name: 'Move 13 4 steps further' }).click();
  await expect(page.getByRole('main')).toContainText(
    'Red could have gone from Row 9, hole 4 to Row 3, hole 2 in 3 jumps.',
  );
  await expect(hole(page, '9.4')).toHaveAccessibleName('Row 9, hole 4, Red');
  await expect(page.locator('.route circle')).toHaveCount(3);
  await expectAccessible(page);

  await page.getByRole('slider').fill('88');
  await button(page, 'Watch').click();
  await expect(page.getByRole('main')).toContainText('Blue has finished. The game is over.');
  await expect(page.getByRole('img', { name: /Red \d+ and Blue 120/ })).toBeVisible();
});

test('a finished game is reviewed, and shared with another device', async ({
  page,
  context,
  newDevice,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('/checkers');
  await playMove(page, '14.1-13.6');
  await waitForTurn(page);
  const { pieces } = await readBoard(page);
  await resign(page);
  await button(page, 'Review').click();
  await expect(page).toHaveURL(/\/checkers\/replay\?id=/);
  await expect(page.getByText('None: no long ladder was missed.')).toBeVisible();

  await button(page, 'Share').click();
  await expect(announcements(page)).toContainText('Copied');
  const message = await page.evaluate(() => navigator.clipboard.readText());

  const friend = await newDevice();
  await friend.goto(message.split(' ').at(-1));
  await button(friend, 'To the end').click();
  await expect(friend.getByRole('main')).toContainText('Red resigned.');
  await expect(friend.getByText('Red · Person')).toBeVisible();
  expect((await readBoard(friend)).pieces).toEqual(pieces);
});

test('a cut link and an unknown game each say what is wrong', async ({ page }) => {
  await page.goto(LINK.slice(0, -20));
  await expect(page.getByText('This link is cut short or damaged.')).toBeVisible();
  await page.goto('/checkers/replay?id=unknown');
  await expect(page.getByText('This game is not on this device.')).toBeVisible();
});
