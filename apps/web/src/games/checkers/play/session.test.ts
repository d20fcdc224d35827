import 'fake-indexeddb/auto';
import { splitActions } from '@sixfold/engine';
import { moveName, seatsFor } from '@sixfold/engine/checkers';
import { bestMove } from '@sixfold/players/checkers';
import { expect, it } from 'vitest';
import { library } from '../../../runtime/device';
import { openSession } from '../../../runtime/session/saved-session';
import { allGames } from '../../../runtime/storage/queries';
import { checkersWithSteps, matchOf } from '../steps';
import { actionsToUndo, playOn, showsPlaces, startOver, undo } from './session';

const gameFor = (players, people) => ({
  seats: seatsFor(players, people),
  level: 'easy',
  seed: 'a',
});
const open = (owner, game) =>
  openSession(library, owner, checkersWithSteps, {
    belongs: () => true,
    fits: () => true,
    newGame: () => ({ game }),
  });

function playUntilPlacesShow(session) {
  while (!showsPlaces(session)) {
    const { position } = matchOf(session.state.value);
    const thinking = { level: 'easy', ms: 1000, seed: 1, now: () => 0 };
    session.play(moveName(bestMove(position, thinking)));
  }
}

it('takes back 60 moves and no more, however often the game is reopened', async () => {
  const first = await open('undo', gameFor(2, 1));
  for (let round = 0; round < 31; round++) {
    for (const move of ['14.1-13.6', '4.1-5.5', '13.6-14.1', '5.5-4.1']) first.play(move);
  }
  for (let count = 0; count < 30; count++) undo(first);
  await first.stored();
  first.close();

  const reopened = await open('undo', gameFor(2, 1));
  while (actionsToUndo(reopened) > 0) undo(reopened);
  expect(matchOf(reopened.state.value).moveCounts).toMatchObject({ r: 2, b: 2 });
  reopened.close();
});

it('halts at the first finish, and again once that finish is undone and repeated', async () => {
  const session = await open('halt', gameFor(3, 1));
  playUntilPlacesShow(session);
  const finish = splitActions(session.run().actions);
  playOn(session);
  expect(showsPlaces(session)).toBe(false);

  undo(session);
  for (const action of finish.slice(session.saved.value.main.actionCount)) session.play(action);
  expect(showsPlaces(session)).toBe(true);
  session.close();
});

it('keeps a game with a winner as finished when a rematch starts', async () => {
  const session = await open('rematch', gameFor(3, 1));
  playUntilPlacesShow(session);
  const { position, moveCounts } = matchOf(session.state.value);
  expect(await allGames(library, 'rematch')).toMatchObject([
    { main: { result: { decided: true } } },
  ]);
  startOver(session, { game: gameFor(3, 1) });
  await session.stored();

  const [winner] = position.finished;
  const result = { level: 'easy', players: 3, people: 1, winner, moves: moveCounts.r };
  expect(await allGames(library, 'rematch')).toMatchObject([{ main: { over: true, result } }]);
  session.close();
});
