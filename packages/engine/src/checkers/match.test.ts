import { expect, it } from 'vitest';
import { refusalOf } from '../testing/refusals';
import { applyAction, peopleInPlay, replay, replaySteps } from './match';
import { places } from './places';
import { gameFor, randomPlay } from './testing/games';
import { actionsKeptByUndo } from './undo';

const runOf = (game, actions) => ({ rules: 1, game, actions });

it('places whoever resigns last, and goes on while another person plays', () => {
  const oneLeft = replay(runOf(gameFor(3, 2), '14.1-13.6 xr'));
  expect(oneLeft.position.turn).toBe('y');
  expect(peopleInPlay(oneLeft)).toEqual(['y']);

  const { state, events } = applyAction(oneLeft, 'xy');
  expect(events.map(({ type }) => type)).toEqual(['resign', 'end']);
  expect(places(state)).toEqual(['o', 'y', 'r']);
});

it('can be stopped only once a colour has finished', () => {
  const steps = randomPlay(gameFor(3));
  const firstFinish = steps.findIndex(({ state }) => state.position.finished.length > 0);
  const stop = (step) => applyAction(steps[step].state, 'e').state;
  expect(refusalOf(() => stop(firstFinish - 1))?.code).toBe('illegal-action');
  expect(stop(firstFinish).position.turn).toBeNull();
});

it('names the place of an illegal action in a run', () => {
  const refusal = refusalOf(() => replay(runOf(gameFor(2, 1), '14.1-13.6 xb')));
  expect(refusal?.message).toBe('Action 2: No person is playing "b", to resign it.');
});

it("undoes a person's last move with the reply, or before it comes", () => {
  const kept = (actions) => actionsKeptByUndo(replaySteps(runOf(gameFor(2, 1), actions)));
  expect(kept('')).toBeNull();
  expect(kept('14.1-13.6 4.1-5.5')).toBe(0);
  expect(kept('14.1-13.6 4.1-5.5 16.1-12.6')).toBe(2);
});

it('undoes 60 moves from the furthest reached, and no more', () => {
  const steps = randomPlay(gameFor(2, 1), 4);
  expect(actionsKeptByUndo(steps, 61)).toBe(2);
  expect(actionsKeptByUndo(steps, 62)).toBeNull();
});

it.each([0, 2])('has no Undo with %i people', (people) => {
  expect(actionsKeptByUndo(randomPlay(gameFor(2, people), 4))).toBeNull();
});
