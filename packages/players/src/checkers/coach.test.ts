import { moveName, seatsFor } from '@sixfold/engine/checkers';
import { expect, it } from 'vitest';
import { missedLadders, raceGraph } from './coach';

function runOf(actions) {
  return { rules: 1, game: { seats: seatsFor(2, 1), level: 'easy', seed: 'a' }, actions };
}

it('graphs the steps that each colour has to go', () => {
  expect(raceGraph(runOf('14.1-13.6 4.1-5.5 16.1-12.6'))).toEqual([
    { colour: 'r', stepsToGo: [120, 119, 119, 115] },
    { colour: 'b', stepsToGo: [120, 120, 119, 119] },
  ]);
});

it('lists a ladder that was passed over, once however long it stood', () => {
  const missed = missedLadders(runOf('14.1-13.6 4.1-5.5 14.4-13.9 5.5-6.5 13.9-12.9'), 'r');
  expect(missed.map(({ ladder }) => moveName(ladder))).toEqual(['16.1-12.6']);
  expect(missed[0]).toMatchObject({ step: 2, moveNumber: 2, ladderGain: 4, playedGain: 1 });
});

it('lists none that was taken', () => {
  expect(missedLadders(runOf('14.1-13.6 4.1-5.5 16.1-12.6'), 'r')).toEqual([]);
});
