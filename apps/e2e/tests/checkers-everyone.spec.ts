import {
  holeName,
  parseMove,
  playMove as afterMove,
  startPosition,
} from '@sixfold/engine/checkers';
import { expectAccessible, expectNoSidewaysScroll, listen } from '../support/accessibility';
import { chooseMove, hole, playMove, setUp, waitForTurn } from '../support/checkers';
import { announcements, expect, test } from '../support/test';

const MOVED = /moved from Row (\d+), hole (\d+) to Row (\d+), hole (\d+)/;

async function tabTo(page, wanted) {
  const place = `Row ${holeName(wanted).replace('.', ', hole ')},`;
  let key = 'Tab';
  for (let presses = 0; presses < 40; presses++) {
    const name = await page.evaluate(() => document.activeElement.ariaLabel ?? '');
    if (name.startsWith(place)) return;
    if (await page.evaluate(() => document.activeElement.closest('.beside') !== null))
      key = 'Shift+Tab';
    await page.keyboard.press(key);
  }
  throw new Error(`Tab never reached ${place}`);
}

test('a whole game is played by keyboard, from names and announcements alone', async ({ page }) => {
  await page.goto('/checkers');
  await setUp(page, { players: 2, people: 1 });
  await expect(announcements(page)).toContainText('Your turn.');
  const heardUntil = await listen(page);

  let position = startPosition(2);
  while (position.turn) {
    const move = chooseMove(position);
    for (const end of [move.from, move.to]) {
      await tabTo(page, end);
      await page.keyboard.press('Enter');
    }
    for (const sentence of await heardUntil(/Your turn|game is over/)) {
      const [, fromRow, from, toRow, to] = MOVED.exec(sentence) ?? [];
      if (!from) continue;
      position = afterMove(position, parseMove(`${fromRow}.${from}-${toRow}.${to}`)).position;
    }
  }

  const title = position.finished[0] === 'r' ? 'You win!' : 'Blue wins';
  await expect(page.getByRole('dialog', { name: title })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Rematch' })).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(page.locator(':focus')).toHaveAccessibleName(/^Row /);
});

const WORDS = {
  'en-GB': {
    place: 'Row 14, hole 1',
    home: '0 of 10 home',
    undo: 'Undo',
    moved: 'Red moved from Row 16, hole 1 to Row 12, hole 6 in 2 jumps.',
    origin: 'Germany',
  },
  'fr-FR': {
    place: 'Ligne 14, case 1',
    home: "0 sur 10 à l'arrivée",
    undo: 'Annuler',
    moved: 'Rouge est allé de Ligne 16, case 1 à Ligne 12, case 6 en 2 sauts.',
    origin: 'Allemagne',
  },
  'pt-BR': {
    place: 'Linha 14, casa 1',
    home: '0 de 10 no destino',
    undo: 'Desfazer',
    moved: 'Vermelho foi de Linha 16, casa 1 para Linha 12, casa 6 em 2 saltos.',
    origin: 'Alemanha',
  },
};

for (const [locale, words] of Object.entries(WORDS)) {
  test.describe(`in ${locale}, on a 320 px screen`, () => {
    test.use({ locale, viewport: { width: 320, height: 568 } });

    test('the game uses the agreed words, and fits with holes of 24 px', async ({ page }) => {
      await page.goto('/checkers');
      await expect(hole(page, '14.1')).toHaveAccessibleName(new RegExp(`^${words.place}`));
      await expect(page.getByText(words.home)).toHaveCount(2);
      await playMove(page, '14.1-13.6');
      await playMove(page, '16.1-12.6');
      await expect(announcements(page)).toContainText(words.moved);

      await expect(page.getByRole('button', { name: words.undo })).toBeInViewport({ ratio: 1 });
      for (const name of ['5.1', '5.13', '1.1', '17.1']) {
        await expect(hole(page, name)).toBeInViewport({ ratio: 0.99 });
        expect((await hole(page, name).boundingBox()).width).toBeGreaterThanOrEqual(24);
      }

      await page.goto('/checkers/help');
      await expect(page.getByText('Stern-Halma')).toContainText(words.origin);
      await expectNoSidewaysScroll(page);
    });
  });
}

test('the help’s ladder is climbed on a real board, by hand or by its button', async ({ page }) => {
  await page.goto('/checkers/help');
  await playMove(page, '14.1-13.6');
  await page.getByRole('button', { name: 'Next move' }).click();
  await expect(announcements(page)).toContainText(WORDS['en-GB'].moved);
  await hole(page, '11.5').click();
  await expect(hole(page, '11.5')).toHaveAccessibleName('Row 11, hole 5, Red');
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Start again' }).click();
  await expect(hole(page, '11.5')).toHaveAccessibleName('Row 11, hole 5, empty');
});

test.describe('with animation', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('a marble hops along its path, and then nothing runs', async ({ page }) => {
    await page.clock.install();
    await page.goto('/checkers');
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      window.hops = [];
      Element.prototype.animate = function (keyframes, options) {
        window.hops.push(keyframes.filter(({ transform }) => transform.endsWith('scale(1)')));
        return animate.call(this, keyframes, options);
      };
    });
    await playMove(page, '14.1-13.6');
    await playMove(page, '16.1-12.6');
    await waitForTurn(page);
    expect(await page.evaluate(() => window.hops[2].length), 'holes touched').toBe(3);

    await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
    await page.clock.runFor(10_000);
    await page.evaluate(() => {
      window.wakings = 0;
      const anyChange = { subtree: true, childList: true, attributes: true };
      const main = document.querySelector('main');
      new MutationObserver(() => window.wakings++).observe(main, anyChange);
      for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame']) {
        const schedule = window[name];
        window[name] = (...args) => {
          window.wakings++;
          return schedule(...args);
        };
      }
    });
    await page.clock.runFor(60_000);
    expect(await page.evaluate(() => window.wakings)).toBe(0);
  });
});
