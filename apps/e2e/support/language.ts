import { readdirSync } from 'node:fs';

const LOCALES = new URL('../../web/src/locales', import.meta.url);

/** Every language that the app has a folder for, ending with the one given. */
export function languagesUpTo(last) {
  const folders = readdirSync(LOCALES, { withFileTypes: true }).filter((entry) =>
    entry.isDirectory(),
  );
  return [...folders.map(({ name }) => name).filter((name) => name !== last), last];
}

/** Switches the language of the page that is showing, as a change in another tab would. */
export async function speak(page, language) {
  await page.evaluate((chosen) => {
    localStorage.setItem('sixfold.language', JSON.stringify(chosen));
    dispatchEvent(new StorageEvent('storage', { key: 'sixfold.language' }));
  }, language);
  await page.locator(`html[lang="${language}"]`).waitFor({ state: 'attached' });
}

/**
 * Does to the page what Chrome's translation does, now and as it changes, but leaves the words as
 * they are: each text node gives way to a copy inside `<font>`.
 */
export function turnOnTranslation(page) {
  return page.evaluate(() => {
    function translate() {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const nodes = [];
      while (walker.nextNode()) nodes.push(walker.currentNode);
      for (const node of nodes) {
        if (node.parentElement.closest('font, [translate=no], svg')) continue;
        const font = document.createElement('font');
        font.textContent = node.data;
        node.replaceWith(font);
      }
    }
    translate();
    new MutationObserver(translate).observe(document.body, { childList: true, subtree: true });
  });
}
