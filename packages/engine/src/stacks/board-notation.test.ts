import { expect, it } from 'vitest';
import { refusalOf } from '../testing/refusals';
import { emptyBoard } from './board';
import { formatBoard, parseBoard } from './board-notation';

it('has boards of 14, 19 and 37 cells', () => {
  const sizes = ['mini', 'standard', 'large'].map((size) => emptyBoard(size).cells.length);
  expect(sizes).toEqual([14, 19, 37]);
  expect(formatBoard(emptyBoard('mini'))).toBe('. ./. . ./. . . ./. . ./. .');
});

it('reads a board typed with stray spaces and line ends', () => {
  expect(formatBoard(parseBoard(' ab  # /\r\n_ . c\n'))).toBe('ab #/_ . c');
});

it('reads rows that differ by any odd number', () => {
  expect(parseBoard('./. . . .').grid.neighbours[0]).toEqual([2, 3]);
});

it.each(
  [
    ['', 'malformed-board', 'Row 1 has no cells'],
    ['. .//. .', 'malformed-board', 'Row 2 has no cells'],
    ['. ./. .', 'malformed-board', 'Rows 1 and 2 do not interlock'],
    ['. abz', 'malformed-stack', '"abz" is not a word in the colours a to h'],
    ['.. a', 'malformed-stack', '".."'],
    ['ab cb', 'not-at-rest', 'cells 0 and 1 have the same top colour'],
    ['aaaaaaaaaab .', 'not-at-rest', 'ten of a colour in a row'],
    ['ab'.repeat(51), 'malformed-stack', 'more than 100 tokens'],
    ['. '.repeat(1001), 'board-too-large', '1000 cells'],
    ['/'.repeat(100_001), 'board-too-large', '100000 characters'],
  ].map(([text, code, cause]) => ({ text, code, cause })),
)('refuses a board: $cause', ({ text, code, cause }) => {
  expect(refusalOf(() => parseBoard(text))).toEqual({
    code,
    message: expect.stringContaining(cause),
  });
});
