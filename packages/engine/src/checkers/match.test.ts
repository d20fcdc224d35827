import { expect, it } from 'vitest';
import { refusalOf } from '../testing/refusals';
import { checkers, replay, replaySteps } from './definition';
import { applyAction, canStop, peopleInPlay } from './match';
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

it.each([
  [2, 'xr', ['b', 'r']],
  [3, 'xr xy', ['o', 'y', 'r']],
])('ends a game of %i people once one is left in the race', (people, actions, order) => {
  const { state, events } = replaySteps(runOf(gameFor(people, people), actions)).at(-1);
  expect(events).toMatchObject([{ type: 'resign', takenOver: false }, { type: 'end' }]);
  expect([checkers.turn(state), places(state)]).toEqual([null, order]);
});

it('replays a stored run that went on after that, to the same places', () => {
  const match = replay(runOf(gameFor(2, 2), 'xr 14.1-13.6 4.1-5.5 xb'));
  expect([checkers.turn(match), match.moveCounts.b, places(match)]).toEqual([null, 1, ['b', 'r']]);
});

it('is neither won nor halted by a resigned colour that comes home first', () => {
  const { state } = randomPlay(gameFor(3, 3)).find((step) => canStop(step.state));
  const [first] = state.position.finished;
  const run = { ...state.run, actions: `x${first} ${state.run.actions}` };
  const match = replay(run);
  expect(match.position.finished).toEqual([first]);
  expect([canStop(match), checkers.result(match).decided]).toEqual([false, false]);
  // The first release stopped such a game.
  expect(checkers.turn(replay({ ...run, actions: `${run.actions} e` }))).toBeNull();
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
  expect(refusal?.message).toBe('Action 2 ("xb"): No person is playing "b", to resign it.');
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
