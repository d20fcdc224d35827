import { parseBoard } from '@sixfold/engine/stacks';
import { expect, it } from 'vitest';
import { likenessOf } from './likeness';

const likeness = (board: string) => likenessOf(parseBoard(board));
const ORIGINAL = likeness('ab #/. . c/. .');

it.each([
  ['mirrored', '# ab/c . ./. .'],
  ['upside down', '. ./. . c/ab #'],
  ['turned by a sixth', '. ab/. . #/. c'],
  ['recoloured', 'ed #/. . a/. .'],
  ['padded with holes', '_ ab # _/_ . . c _/. .'],
])('sees through a board that is %s', (_, board) => {
  expect(likeness(board)).toBe(ORIGINAL);
});

it.each([
  ['has a stack elsewhere', 'ab #/. . ./. c'],
  ['repeats a colour', 'ab #/. . a/. .'],
  ['has one more hole', 'ab #/. . c/_ .'],
])('tells apart a board that %s', (_, board) => {
  expect(likeness(board)).not.toBe(ORIGINAL);
});
