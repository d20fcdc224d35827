import { hole, near, playMove, readBoard, waitForTurn } from '../support/checkers';
import { announcements, expect, test } from '../support/test';

const FIRST_STEP = 'Red moved from Row 14, hole 1 to Row 13, hole 6.';
const marked = (page) => page.getByRole('button', { name: 'move here' });
const focused = (page) => page.locator(':focus');

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test.beforeEach(async ({ page }) => {
  await page.goto('/checkers');
  await waitForTurn(page);
});

test.describe('on a 360 px phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test('a slightly missed tap goes to the nearest legal hole; a far one lets go', async ({
    page,
  }) => {
    await page.touchscreen.tap(...(await near(page, '14.1', -0.7)));
    await expect(marked(page)).toHaveCount(2);
    await page.touchscreen.tap(...(await near(page, '11.6')));
    await expect(marked(page)).toHaveCount(0);

    await hole(page, '14.1').tap();
    await page.touchscreen.tap(...(await near(page, '13.6', 0.65)));
    await expect(announcements(page)).toContainText(FIRST_STEP);
  });

  test('a finger drags a piece, and a cancelled drag plays nothing', async ({ page, context }) => {
    const browser = await context.newCDPSession(page);
    async function touch(type, name) {
      const [x, y] = await near(page, name);
      await browser.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y }] });
    }
    async function dragAnd(ending) {
      await touch('touchStart', '14.1');
      await touch('touchMove', '12.6');
      await expect(marked(page)).toHaveCount(2);
      await touch('touchMove', '13.6');
      await expect(page.locator('.route')).toBeAttached();
      await browser.send('Input.dispatchTouchEvent', { type: ending, touchPoints: [] });
    }

    await dragAnd('touchCancel');
    await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
    await dragAnd('touchEnd');
    await expect(announcements(page)).toContainText(FIRST_STEP);
  });
});

test('a mouse drags a piece, which stays picked if dropped astray', async ({ page }) => {
  async function dragTo(name) {
    await page.mouse.move(...(await near(page, '14.1')));
    await page.mouse.down();
    await page.mouse.move(...(await near(page, name, 0.3)), { steps: 4 });
    await page.mouse.up();
  }
  const start = await readBoard(page);

  await dragTo('9.5');
  await expect(marked(page)).toHaveCount(2);
  expect(await readBoard(page)).toEqual(start);

  await dragTo('13.6');
  await expect(announcements(page)).toContainText(FIRST_STEP);
});

test('a marked hole shows its path, and each colour’s last move stays', async ({ page }) => {
  await playMove(page, '14.1-13.6');
  await waitForTurn(page);
  await expect(page.locator('.last-move')).toHaveCount(2);

  await hole(page, '16.1').click();
  await hole(page, '12.6').hover();
  await expect(page.locator('.route circle')).toHaveCount(2);
  await hole(page, '14.1').focus();
  await expect(page.locator('.route circle')).toHaveCount(1);
});

test('Tab goes through the pieces that can move, then the marked holes', async ({ page }) => {
  await page.getByRole('button', { name: 'New game' }).focus();
  for (const name of ['14.1', '14.2', '14.3', '14.4', '15.1', '15.2', '15.3']) {
    await press(page, 'Tab');
    await expect(hole(page, name)).toBeFocused();
  }
  await expect(focused(page)).toHaveAccessibleName(/^Row 15, hole 3, Red, can move/);
  await press(page, 'Tab');
  await expect(focused(page)).toHaveAccessibleName('Undo');

  await press(page, 'Shift+Tab', 'Enter', 'Tab');
  await expect(focused(page)).toHaveAccessibleName(
    'Row 13, hole 7, move here in 1 jump, 2 steps forward',
  );
  await press(page, 'Tab');
  await expect(hole(page, '13.9')).toBeFocused();
  await press(page, 'Tab');
  await expect(hole(page, '13.7')).toBeFocused();

  await press(page, 'Escape');
  await expect(hole(page, '15.3')).toBeFocused();
  await expect(marked(page)).toHaveCount(0);

  await press(page, 'Enter', 'Shift+Tab', 'Enter');
  await expect(announcements(page)).toContainText(
    'Red moved from Row 15, hole 3 to Row 13, hole 9 in 1 jump.',
  );
  await waitForTurn(page);
  await expect(hole(page, '13.9')).toBeFocused();
});

test('the arrow keys explore the whole board', async ({ page }) => {
  await hole(page, '14.1').focus();
  await press(page, 'ArrowUp', 'Home');
  await expect(focused(page)).toHaveAccessibleName('Row 13, hole 1, empty');
  await press(page, ...Array(12).fill('ArrowUp'));
  await expect(focused(page)).toHaveAccessibleName('Row 1, hole 1, Blue, destination of Red');
  await press(page, 'Tab');
  await expect(hole(page, '14.1')).toBeFocused();
});
