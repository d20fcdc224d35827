import fc from 'fast-check';
import { seededRandom } from '../../random';
import { stepsToTip } from '../board';
import { TABLE_SIZES } from '../colours';
import { type CheckersGame, seatsFor } from '../game';
import { applyAction, type Step, startMatch } from '../match';
import { legalMoves } from '../moves';
import { moveName } from '../notation';

export function gameFor(players: number, people = players, seed = 'test'): CheckersGame {
  return { seats: seatsFor(players, people), level: 'medium', seed };
}

export const anyGame = fc
  .tuple(fc.constantFrom(...TABLE_SIZES), fc.nat())
  .map(([players, seed]) => gameFor(players, players, String(seed)));

/** Plays at random, but mostly forward, so that colours finish and some are walled out. */
export function randomPlay(game: CheckersGame, mostActions = 700): Step[] {
  const random = seededRandom(game.seed);
  let state = startMatch(game);
  const steps: Step[] = [{ state, events: [] }];
  while (state.position.turn && state.actionCount < mostActions) {
    const { turn } = state.position;
    const moves = legalMoves(state.position);
    const forward = moves.filter(({ from, to }) => stepsToTip(turn, to) < stepsToTip(turn, from));
    const step = applyAction(state, moveName(random.pick(forward.length > 0 ? forward : moves)));
    steps.push(step);
    state = step.state;
  }
  return steps;
}
