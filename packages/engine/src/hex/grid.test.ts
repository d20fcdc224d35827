import { expect, it } from 'vitest';
import { centredGrid, distance } from './grid';

const standard = centredGrid([3, 4, 5, 4, 3]);

it('gives the middle cell six neighbours and a corner three', () => {
  expect(standard.neighbours[9]).toEqual([4, 5, 8, 10, 13, 14]);
  expect(standard.neighbours[0]).toEqual([1, 3, 4]);
});

it('joins rows that differ by more than one cell at their middles', () => {
  expect(centredGrid([2, 5]).neighbours[0]).toEqual([1, 3, 4]);
});

it('counts steps', () => {
  expect([0, 4, 9, 11, 18].map((cell) => distance(standard, 0, cell))).toEqual([0, 1, 2, 4, 4]);
});
