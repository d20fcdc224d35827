import type { CheckersEvent } from '@sixfold/engine/checkers';
import type { PlayedMove } from '../board/Trail';
import type { Steps } from '../steps';

export function moveAmong(events: readonly CheckersEvent[]): PlayedMove | undefined {
  return events.find((event) => event.type === 'move');
}

/** Each colour's last move. */
export function lastMoves(steps: Steps): PlayedMove[] {
  const moves = steps.flatMap(({ events }) => moveAmong(events) ?? []);
  return [...new Map(moves.map((move) => [move.colour, move])).values()];
}
