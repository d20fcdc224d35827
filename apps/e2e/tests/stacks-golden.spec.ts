import { readFileSync } from 'node:fs';
import { fragmentOf } from '../support/sharing';
import { expect, test } from '../support/test';

const FIXTURE = '../../../packages/engine/src/stacks/fixtures/golden-runs-1.jsonl';
const golden = readFileSync(new URL(FIXTURE, import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test('the built app replays every golden run to the same points and board', async ({ page }) => {
  // Late enough that the golden Dailies have closed, and may be watched.
  await page.clock.setFixedTime('2030-01-01');

  for (const { about, run, summary } of golden) {
    await test.step(about, async () => {
      // A new fragment alone would leave the last game on screen for a moment.
      await page.goto('about:blank');
      await page.goto(`/stacks/replay#${fragmentOf(run)}`);
      const slider = page.getByRole('slider');
      await expect(slider).toHaveAttribute('max', String(run.actions.split(' ').length));
      await slider.press('End');

      await expect(page.locator('.replay-points b')).toHaveText(
        `${summary.points.toLocaleString('en')} points`,
      );
      const pieces = summary.board
        .split(/[ /]/)
        .flatMap((content, cell) =>
          '._'.includes(content) ? [] : [[cell, content === '#' ? 0 : content.length]],
        );
      const drawn = await page
        .locator('[data-piece]')
        .evaluateAll((all) =>
          all.map((piece) => [
            Number(piece.dataset.piece),
            piece.querySelectorAll('.piece-side').length,
          ]),
        );
      expect(drawn).toEqual(pieces);
    });
  }
});
