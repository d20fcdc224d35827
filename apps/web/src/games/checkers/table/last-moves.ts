import { type CheckersEvent, type Colour, COLOURS } from '@sixfold/engine/checkers';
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

/** The colours that had no move when their turn last came round. */
export function lastSkipped(steps: Steps): Colour[] {
  const events = steps.flatMap((step) => step.events).filter((event) => event.type !== 'end');
  const latest = new Map(events.map(({ colour, type }) => [colour, type]));
  return COLOURS.filter((colour) => latest.get(colour) === 'skip');
}
