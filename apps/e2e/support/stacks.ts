import { gamesOnDevice } from './device';
import { button, expect } from './test';

/** By accessible name, in English. Slots and cells count from 0, as in a run. */
export function slotButton(page, slot) {
  return page.getByRole('button', { name: new RegExp(`^Stack ${slot + 1}\\b`) });
}

export function cellButton(page, cell) {
  return page.locator(`[data-cell="${cell}"]`);
}

export function freeCellButtons(page) {
  return page.getByRole('button', { name: /^Row \d+, cell \d+, free/ });
}

/** A figure of the row above the board, such as `Points` or `Time`. */
export function gauge(page, label) {
  return page.locator('.gauge', { has: page.getByText(label, { exact: true }) }).locator('dd');
}

/** What the hand and every cell hold, as a screen reader is told it. */
export function readTable(page) {
  return page
    .locator('.hand button, [data-cell]')
    .evaluateAll((buttons) =>
      buttons.map((each) => each.ariaLabel.replace(/, free\..*/, ', free')),
    );
}

export function resultDialog(page) {
  return page.locator('dialog.stacks-result');
}

/** Taps a stack and then a cell, in any language. */
export async function place(page, slot, cell) {
  await page.locator('.hand button').nth(slot).click();
  await cellButton(page, cell).click();
}

/** Plays placements written as in a run, such as `0>9 2>4`, by the keys: the quickest way. */
export async function playActions(page, actions) {
  await page.locator('.play').waitFor();
  for (const [, slot, cell] of actions.matchAll(/(\d)>(\d+)/g)) {
    await cellButton(page, cell).press(String(Number(slot) + 1));
    await page.keyboard.press('Enter');
  }
}

/** The game that a mode last saved, once there is one: its seed is the app's own choice. */
export async function savedGame(page, mode) {
  const read = async () =>
    (await gamesOnDevice(page)).findLast((saved) => saved.page === `stacks/${mode}`);
  await expect(page.locator('.play')).toBeVisible();
  await expect.poll(read).toBeDefined();
  return read();
}

/**
 * Places on the first free cell that merges nothing, or else on the first free cell, until the
 * result shows. It declines the hammer. Resolves to the points.
 */
export async function playToTheEnd(page) {
  const stack = page.locator('.play-hand:not([inert]) .hand button:not([aria-disabled])').first();
  const panel = page.locator('.play-panel, dialog.stacks-result').first();
  await expect(page.locator('.play')).toBeVisible();

  for (;;) {
    await expect(stack.or(panel).first()).toBeVisible();
    if (await panel.isVisible()) break;
    await stack.press('Enter');
    const quiet = page.getByRole('button', { name: /No merge\.$/ });
    await ((await quiet.count()) > 0 ? quiet : freeCellButtons(page)).first().press('Enter');
  }
  const decline = page.getByRole('button', { name: 'End the game' });
  if (await decline.isVisible()) await decline.click();
  const points = await resultDialog(page).locator('.outcome-points b').textContent();
  return Number(points.replace(/\D/g, ''));
}

export async function giveUp(page) {
  await button(page, 'Pause').click();
  await button(page, 'End the game').click();
  await page.getByRole('dialog').getByRole('button', { name: 'End the game' }).click();
}
