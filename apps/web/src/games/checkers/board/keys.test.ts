import { BOARD, HOLES, parseMove } from '@sixfold/engine/checkers';
import { expect, it } from 'vitest';
import { holeAfterKey, stopAfterTab } from './keys';

it('reaches every hole with the arrow keys', () => {
  const reached = new Set([0]);
  for (const hole of reached) {
    for (const way of ['Left', 'Right', 'Up', 'Down']) {
      reached.add(holeAfterKey(hole, `Arrow${way}`, 'r'));
    }
  }
  expect([...reached].sort((a, b) => a - b)).toEqual(HOLES);
});

it('comes back by Down to where Up started, away from the edge', () => {
  for (const hole of HOLES.filter((inner) => BOARD.neighbours[inner].length === 6)) {
    expect(holeAfterKey(holeAfterKey(hole, 'ArrowUp', 'r'), 'ArrowDown', 'r')).toBe(hole);
  }
});

it('goes from a side point to the nearest hole of the next row', () => {
  const { from, to } = parseMove('13.13-14.4');
  expect(holeAfterKey(from, 'ArrowDown', 'r')).toBe(to);
});

it('takes Tab round the stops both ways, joining them at an end', () => {
  const stops = [3, 5, 8];
  expect([9, 3, 5, 8].map((from) => stopAfterTab(from, stops, false))).toEqual([3, 5, 8, 3]);
  expect([9, 8, 5, 3].map((from) => stopAfterTab(from, stops, true))).toEqual([8, 5, 3, 8]);
  expect(stopAfterTab(9, [], false)).toBeUndefined();
});
