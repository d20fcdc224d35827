import { at } from '../list';
import type { Colour } from './colours';
import type { CheckersGame } from './game';
import type { Step } from './match';

export const UNDO_LIMIT = 60;

/** The colour of the one person at the screen. With none or several, there is no Undo. */
export function solePerson(game: CheckersGame): Colour | null {
  const people = game.seats.filter(({ player }) => player === 'person');
  return people.length === 1 ? at(people, 0).colour : null;
}

/**
 * How many actions are left once the person's last move and the replies to it are taken back, or
 * `null` if there is nothing to undo. `steps[kept]` is then the game to carry on from.
 *
 * @param steps The game so far, as `replaySteps` gives it.
 * @param furthest The most moves the person has had on record in this game. The limit counts back
 * from there, which the run forgets as it is cut short.
 */
export function actionsKeptByUndo(steps: readonly Step[], furthest = 0): number | null {
  const { run, moveCounts, resigned } = at(steps, steps.length - 1).state;
  const person = solePerson(run.game);
  if (!person || resigned.includes(person)) return null;

  const moves = moveCounts[person];
  if (moves === 0 || furthest - moves >= UNDO_LIMIT) return null;
  return steps.findIndex(({ state }) => state.moveCounts[person] === moves) - 1;
}
