import { expect, it } from 'vitest';
import { namesIn, tidyName } from './checkers-seats';

it.each([
  ['  Zoe\u0301   Marçal ', 'Zoé Marçal'],
  ['Игорь', 'Игорь'],
  ['Ana\n\u202eBia', 'Ana Bia'],
  ['Marie-Antoinette III', 'Marie-Antoinette'],
  ['🦊'.repeat(17), '🦊'.repeat(16)],
  [' \u200b ', undefined],
])('keeps the name %j as %j', (typed, kept) => {
  expect(tidyName(typed)).toBe(kept);
});

it.each([undefined, null, 7, 'Ana', ['Ana'], { r: 7, x: 'Ana', b: {} }])(
  'finds no name in a note of %j',
  (names) => {
    expect(namesIn({ names })).toEqual({});
  },
);
