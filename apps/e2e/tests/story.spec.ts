import * as checkers from '../support/checkers';
import { progressOnDevice } from '../support/device';
import { begunRun, carryOn } from '../support/games';
import { untilReadyOffline } from '../support/hosted-test';
import { signUp } from '../support/online';
import * as stacks from '../support/stacks';
import { button, expect, test } from '../support/test';

test.use({ ownServer: true, serviceWorkers: 'allow' });

test('both games are begun, finished with the server gone, and ranked once it is back', async ({
  page,
  server,
}) => {
  await page.goto('/');
  await untilReadyOffline(page);
  await page.getByRole('link', { name: 'Play: Chinese Checkers' }).click();
  await checkers.playMove(page, '14.1-13.6');
  await checkers.waitForTurn(page);
  const position = await checkers.readBoard(page);
  await expect.poll(() => progressOnDevice(page)).toEqual({ checkers: 2 });

  // It must have points to rank, which a seed of the app's own choice would leave to chance.
  await carryOn(page, begunRun({ mode: 'endless', seed: 'story' }, 21));
  await stacks.slotButton(page, 0).click();
  await stacks.freeCellButtons(page).first().click();
  await expect.poll(() => progressOnDevice(page)).toEqual({ checkers: 2, 'stacks/endless': 22 });

  await server.stop();
  await page.reload();
  await expect(stacks.slotButton(page, 0)).toHaveAccessibleName('Stack 1, played');
  const points = await stacks.playToTheEnd(page);

  await page.goto('/checkers');
  await checkers.waitForTurn(page);
  expect(await checkers.readBoard(page)).toEqual(position);
  await checkers.playToTheEnd(page);
  await expect(button(page, 'Rematch')).toBeVisible();

  await server.start();
  await signUp(page, 'Zoé Marçal');
  await page.getByRole('link', { name: 'Leaderboards' }).click();
  const row = page.getByRole('listitem').filter({ hasText: 'Zoé Marçal' });
  await expect(row).toContainText(points.toLocaleString('en'));
});
