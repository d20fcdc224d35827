import { BOARD, HOLES, parseMove } from '@sixfold/engine/checkers';
import { expect, it } from 'vitest';
import { gapBetween, holeNear, spotOf } from './geometry';

const { from: left, to: right } = parseMove('9.4-9.5');
const rightOf = (hole, x) => ({ ...spotOf(hole, 'r'), x: spotOf(hole, 'r').x + x });

it('sets every hole one pitch from its neighbours', () => {
  for (const hole of HOLES) {
    for (const next of BOARD.neighbours[hole]) {
      expect(gapBetween(spotOf(hole, 'r'), spotOf(next, 'r'))).toBeCloseTo(1);
    }
  }
});

it('gives a touch between two legal holes to the nearer', () => {
  expect(holeNear(rightOf(left, 0.45), [left, right], 'r')).toBe(left);
  expect(holeNear(rightOf(left, 0.55), [left, right], 'r')).toBe(right);
});

it('forgives a touch on the edge of the wrong hole, but not in its middle', () => {
  expect(holeNear(rightOf(left, 0.8), [left], 'r')).toBe(left);
  expect(holeNear(spotOf(right, 'r'), [left], 'r')).toBeUndefined();
});
