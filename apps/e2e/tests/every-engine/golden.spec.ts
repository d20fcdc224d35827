import { readFileSync } from 'node:fs';
import { test } from '../../engines/test';
import { solidityOfCells } from '../../support/drawn';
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
      const cells = summary.board.split(/[ /]/).filter((content) => content !== '_');
      const runs = cells.flatMap((content) => content.match(/([a-h])\1*/g)?.reverse() ?? []);
      const label = await page.locator('.board').getAttribute('aria-label');
      expect(
        label
          .replace(/Row \d+, cell \d+/g, '')
          .match(/\d+/g)
          ?.map(Number) ?? [],
      ).toEqual(runs.map(({ length }) => length));
      await expect
        .poll(() => solidityOfCells(page))
        .toEqual(cells.map((content) => Number(content !== '.')));
    });
  }
});
