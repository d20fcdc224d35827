import { effect } from '@preact/signals';
import { themeChoice } from '../browser/preferences';
import { arrivedLanguage } from '../i18n/catalogue';

/** Gives the browser's own bar the colour of the table. */
export function tintBrowserBar(): void {
  const table = getComputedStyle(document.documentElement).backgroundColor;
  document.querySelector('meta[name=theme-color]')?.setAttribute('content', table);
}

/** Keeps the document's theme and language, and the browser's own bar, as the player chose. */
export function followTheme(): void {
  const root = document.documentElement;

  // A screen reader changes its voice with `lang`, so that waits for the words.
  arrivedLanguage.subscribe((arrived) => {
    if (arrived) root.lang = arrived;
  });
  effect(() => {
    root.dataset.theme = themeChoice.value;
    tintBrowserBar();
  });
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', tintBrowserBar);
}
