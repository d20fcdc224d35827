import { BOARD, COLOURS, HOLES, pointOf } from '@sixfold/engine/checkers';
import { expect, it } from 'vitest';
import { holeSeenAt, placeOnScreen, pointOnScreen } from './turning';

it.each(COLOURS)('brings %s to the bottom, and keeps neighbours together', (bottom) => {
  expect(pointOnScreen(bottom, bottom)).toBe('r');
  for (const hole of HOLES) {
    const place = placeOnScreen(hole, bottom);
    const point = pointOf(hole);
    expect(pointOf(place)).toBe(point && pointOnScreen(point, bottom));
    expect(holeSeenAt(place, bottom)).toBe(hole);

    const neighbours = BOARD.neighbours[hole].map((next) => placeOnScreen(next, bottom));
    expect(new Set(neighbours)).toEqual(new Set(BOARD.neighbours[place]));
  }
});
