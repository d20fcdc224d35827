import { at } from '@sixfold/engine';
import {
  BOARD,
  type CheckersEvent,
  type Colour,
  type Hole,
  type Step,
} from '@sixfold/engine/checkers';
import { colourInWords, type SeatNames } from '../shared/checkers-seats';
import { text } from './text';

export function holeInWords(hole: Hole): string {
  const { row, index } = at(BOARD.places, hole);
  return text.value.hole(row + 1, index + 1);
}

/** The colour leads, since the board's pieces go by it and a sentence can agree with it. */
export function seatInWords(colour: Colour, name: string | undefined): string {
  return name === undefined ? colourInWords(colour) : `${colourInWords(colour)} (${name})`;
}

export function eventInWords(event: CheckersEvent, name?: string): string {
  const words = text.value;
  if (event.type === 'end') return words.end;

  const seat = seatInWords(event.colour, name);
  switch (event.type) {
    case 'move':
      return words.moved(seat, holeInWords(event.from), holeInWords(event.to), event.jumps);
    case 'resign':
      return words.resigned(seat) + (event.takenOver ? ` ${words.takenOver}` : '');
    default:
      return words[event.type](seat);
  }
}

/** What the computer does with the pieces of someone who resigned is not done in their name. */
export function nameBehind(event: CheckersEvent, step: Step, names: SeatNames): string | undefined {
  if (event.type === 'end') return undefined;
  const isTakenOver = event.type !== 'resign' && step.state.resigned.includes(event.colour);
  return isTakenOver ? undefined : names[event.colour];
}

/** A sentence for each event. */
export function stepInWords(step: Step, names: SeatNames): string[] {
  return step.events.map((event) => eventInWords(event, nameBehind(event, step, names)));
}
