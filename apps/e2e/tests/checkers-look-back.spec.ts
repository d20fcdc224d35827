import { replay } from '@sixfold/engine/checkers';
import { expectAccessible } from '../support/accessibility';
import { hole, listed, playMove, readBoard, seating, waitForTurn } from '../support/checkers';
import { carryOn, checkersRun } from '../support/games';
import { announcements, button, expect, test } from '../support/test';

const RUN = checkersRun(2, 15);
const status = (page) => page.locator('.checkers-status');

async function expectBoardAfter(page, moves) {
  const actions = RUN.actions.split(' ').slice(0, moves).join(' ');
  const { pieces, turn } = replay({ ...RUN, actions }).position;
  await expect.poll(() => readBoard(page)).toEqual({ pieces, turn });
}

test('on a short phone, a move is touched to look back, and nothing can be played there', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await carryOn(page, RUN);
  await button(page, 'Moves').click();
  await expect(listed(page).last()).toBeInViewport();
  await expect(listed(page).nth(1).locator('.short-move')).toHaveText(
    new RegExp(`^${RUN.actions.split(' ')[1].replace('-', '–')}`),
  );
  await page
    .getByRole('button', { name: /^Blue moved from Row/ })
    .nth(1)
    .click();
  await expect(status(page)).toHaveText('Looking back Move 4 of 30');
  await expectBoardAfter(page, 4);
  await expect(page.locator('.star-board button:not([aria-disabled])')).toHaveCount(0);
  await expect(button(page, 'Undo')).toHaveCount(0);

  await button(page, 'Previous move').dblclick();
  await expectBoardAfter(page, 2);
  await button(page, 'Back to the game').click();
  await expectBoardAfter(page, 30);
  await expect(status(page)).toContainText('Your turn');
});

test('the list is one Tab stop, walked by arrows, and Esc or a reload ends the look back', async ({
  page,
}) => {
  await carryOn(page, RUN);
  await button(page, 'Undo').focus();
  for (const key of ['Shift+Tab', 'Home', 'ArrowRight', 'ArrowRight', 'Enter']) {
    await page.keyboard.press(key);
  }
  await expectBoardAfter(page, 3);
  await expect(announcements(page)).toContainText('Move 3 of 30. Red moved from Row');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expectBoardAfter(page, 30);

  await page.keyboard.press('Enter');
  await expectBoardAfter(page, 3);
  await page.reload();
  await expectBoardAfter(page, 30);
});

test('a look back stays put while another tab plays on, and ends when its move is undone', async ({
  page,
  context,
}) => {
  await page.goto('/checkers');
  await playMove(page, '14.1-13.6');
  await waitForTurn(page);
  await listed(page).first().click();
  const other = await context.newPage();
  await other.goto('/checkers');
  await playMove(other, '16.1-12.6');
  await expect(status(page)).toHaveText('Looking back Move 1 of 4');
  await expect(hole(page, '12.6')).toHaveAccessibleName('Row 12, hole 6, empty');

  await button(other, 'Undo').press('Enter');
  await button(other, 'Undo').press('Enter');
  await expect(listed(page)).toHaveCount(0);
  await expect(status(page)).toContainText('Your turn');
});

test('the computer waits while the player looks back', async ({ page }) => {
  await page.clock.install();
  await carryOn(page, seating(RUN, ''));
  await listed(page).nth(29).click();
  await expect(status(page)).toContainText('Looking back');
  const count = await listed(page).count();
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    window.thoughts = 0;
    Worker.prototype.postMessage = function (request) {
      window.thoughts++;
      post.call(this, request);
    };
  });
  await page.clock.runFor(10_000);
  await expect(listed(page)).toHaveCount(count);
  expect(await page.evaluate(() => window.thoughts)).toBe(0);

  await button(page, 'Back to the game').click();
  await expect(listed(page).nth(count)).toBeAttached();
});
