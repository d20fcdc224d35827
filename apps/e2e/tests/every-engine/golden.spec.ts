import { readFileSync } from 'node:fs';
import { test } from '../../engines/test';
import { fragmentOf } from '../../support/sharing';
import { expect } from '../../support/test';

const FIXTURE = '../../../../packages/engine/src/stacks/fixtures/golden-runs-1.jsonl';
const golden = readFileSync(new URL(FIXTURE, import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test('the built app replays every golden run to the same points and board', async ({ page }) => {
  for (const { about, run, summary } of golden) {
    await test.step(about, async () => {
      await page.goto('/');
      await page.locator('.home').waitFor();
      await page.evaluate(
        (address) => {
          // Late enough that the golden Dailies have closed, and may be watched.
          Date.now = () => Date.parse('2030-01-01');
          history.pushState(null, '', address);
          dispatchEvent(new PopStateEvent('popstate'));
        },
        `/stacks/replay#${fragmentOf(run)}`,
      );
      const slider = page.getByRole('slider');
      expect(await slider.getAttribute('max')).toBe(String(run.actions.split(' ').length));
      await slider.press('End');

      await expect
        .poll(() => page.locator('.replay-points b').textContent())
        .toBe(`${summary.points.toLocaleString('en')} points`);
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
