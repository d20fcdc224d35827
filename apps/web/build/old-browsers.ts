import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { LANGUAGES } from '../src/locales/index.ts';

function read(file: string): string {
  return readFileSync(new URL(file, import.meta.url), 'utf8');
}

/** Gives `before-app.js` its sentence in each language. */
export function oldBrowsers(): Plugin {
  return {
    name: 'sixfold:old-browsers',
    generateBundle() {
      const sentences = LANGUAGES.map((tag) => [
        tag.slice(0, 2),
        read(`../src/locales/${tag}/old-browser.txt`).trim(),
      ]);
      const source = read('before-app.js')
        .replace(/^\s*(\/\/.*\n)?/gm, '')
        .replace('SENTENCES_BY_LANGUAGE', () => JSON.stringify(Object.fromEntries(sentences)));
      this.emitFile({ type: 'asset', fileName: 'before-app.js', source });
    },
  };
}
