import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { LANGUAGES } from '.';

const filesOf = (language) => readdirSync(new URL(language, import.meta.url));

it.each(LANGUAGES)('has every file of English in %s', (language) => {
  expect(filesOf(language)).toEqual(filesOf('en'));
});
