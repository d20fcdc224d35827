import path from 'node:path';
import { expectAccessible, expectToFit } from '../support/accessibility';
import { test } from '../support/test';
import { TOUR } from '../support/tour';

/** A folder for pictures of every stop, for a person to look at. */
const { TOUR_PICTURES } = process.env;

const SMALLEST = { width: 320, height: 568 };
const PHONE = { width: 390, height: 844 };
const PICTURES = [
  { width: 360, height: 640, colorScheme: 'light', language: 'fr' },
  { width: 390, height: 844, colorScheme: 'dark', language: 'en' },
  { width: 844, height: 390, colorScheme: 'dark', language: 'fr' },
  { width: 1440, height: 900, colorScheme: 'light', language: 'en' },
];

/** Switches the language of the page that is showing, as a change in another tab would. */
async function speak(page, language) {
  await page.evaluate((chosen) => {
    localStorage.setItem('sixfold.language', JSON.stringify(chosen));
    dispatchEvent(new StorageEvent('storage', { key: 'sixfold.language' }));
  }, language);
  await page.locator(`html[lang="${language}"]`).waitFor({ state: 'attached' });
}

async function setTextSize(page, size) {
  await page.evaluate((percent) => (document.documentElement.style.fontSize = percent), size);
}

async function photograph(page, stop) {
  for (const { colorScheme, language, width, height } of PICTURES) {
    await speak(page, language);
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    await page.screenshot({ path: path.join(TOUR_PICTURES, `${stop} ${width}.png`) });
  }
}

for (const [stop, goThere] of Object.entries(TOUR)) {
  test(`${stop}: passes axe, and fits 320 px and large text in every language`, async ({
    page,
    server,
  }) => {
    await goThere(page, server);
    if (TOUR_PICTURES) await photograph(page, stop);
    await page.setViewportSize(PHONE);
    await expectAccessible(page);

    for (const language of ['fr', 'pt-BR', 'en']) {
      await speak(page, language);
      await page.setViewportSize(SMALLEST);
      await expectToFit(page, `${language}, 320 px`);
      await page.setViewportSize(PHONE);
      await setTextSize(page, '200%');
      await expectToFit(page, `${language}, 200% text`);
      await setTextSize(page, '');
    }
  });
}
