import { solutionOf } from '@sixfold/engine/stacks/puzzles';
import { giveGames, solvedPuzzles } from '../support/games';
import { gauge, playActions, savedGame } from '../support/stacks';
import { button, expect, test } from '../support/test';

test('a hint says how far to undo, and then leads to a proven par', async ({ page }) => {
  await page.goto('/stacks/puzzle?puzzle=2');
  await expect(gauge(page, 'Stacks / proven par')).toHaveText('0 / 2');
  await expect(page.locator('.puzzle-to-come').getByRole('img')).toHaveCount(3);

  await playActions(page, '2>0 1>2');
  await button(page, 'Hint').click();
  await expect(page.locator('.banner')).toContainText('Undo 2 stacks to make par.');
  await button(page, 'Undo ×2').click();

  for (let move = 0; move < 2; move++) {
    await button(page, 'Hint').click();
    await page.locator('.hand [data-suggested]').click();
    const { x, y, width, height } = await page.locator('.board-ring').boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
  }
  await expect(page.locator('.puzzle-solved')).toContainText('No shorter solution exists.');
  await expect(page.getByRole('img', { name: '3 stars of 3' })).toBeVisible();
  await page.getByRole('link', { name: 'Next puzzle' }).click();
  await expect(page.getByRole('heading', { name: 'Puzzle 3' })).toBeVisible();
});

test('a puzzle is kept across a reload, and restarts for free', async ({ page }) => {
  await page.goto('/stacks/puzzle?puzzle=3');
  await playActions(page, '0>3');
  await expect.poll(async () => (await savedGame(page, 'puzzle')).actionCount).toBe(1);
  await page.goto('/stacks/puzzle');
  await expect(gauge(page, 'Stacks / proven par')).toHaveText('1 / 2');
  await button(page, 'Restart').click();
  await expect(gauge(page, 'Stacks / proven par')).toHaveText('0 / 2');
});

test('seven of ten open the next chapter', async ({ page }) => {
  await giveGames(page, solvedPuzzles(6));
  await page.goto('/stacks/puzzles');
  await expect(page.getByText('Solve 1 more in “First steps” to open it.')).toBeVisible();
  await page.getByRole('link', { name: /^Puzzle 10,/ }).click();
  await playActions(page, solutionOf(10).actions);
  await expect(page.getByText('New chapter: Bridges').first()).toBeVisible();
  await page.getByRole('link', { name: 'Next puzzle' }).click();
  await expect(page.getByRole('heading', { name: 'Puzzle 11' })).toBeVisible();
});
