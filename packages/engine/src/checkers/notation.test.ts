import { expect, it } from 'vitest';
import { refusalOf } from '../testing/refusals';
import { formatPosition, parseMove, parsePosition } from './notation';
import { startPosition } from './position';

const START = formatPosition(startPosition(2));

it('forgives spaces, capitals and a line end', () => {
  const typed = ` ${START.toUpperCase().replaceAll(' ', '  ')}\r\n`;
  expect(parsePosition(typed)).toEqual(startPosition(2));
  expect(parseMove(' 14.1 - 13.6\n')).toEqual(parseMove('14.1-13.6'));
});

it.each([
  ['four parts', START.slice(0, -2)],
  ['17 rows, not 16', START.slice(2)],
  ['Row 2 has 2 holes, not 3', START.replace('/bb/', '/bb./')],
  ['"x" is not one of the colours', START.replace('b', 'x')],
  ['b has 9', START.replace('b', '.')],
  ['colours, not 1', START.replaceAll('b', '.')],
  ['g is named, but has no pieces', START.replace(' r ', ' g ')],
  ['b is listed twice', START.replace('- -', 'b b')],
  ['r cannot be to move', START.replace('- -', 'r -')],
  ['at most 1000 characters', START.repeat(10)],
])('refuses a position with the cause: %s', (cause, text) => {
  expect(refusalOf(() => parsePosition(text))?.message).toContain(cause);
});

it('refuses a hole that is not on the board', () => {
  expect(refusalOf(() => parseMove('14.5-13.6'))?.message).toBe('There is no hole 14.5.');
});
