import { at } from '@sixfold/engine';
import { BOARD, type CheckersEvent, type Colour, type Hole } from '@sixfold/engine/checkers';
import type { ColourName } from '../../platform/ui/colours';
import { common } from '../../platform/ui/text';
import { text } from './text';

export const PAINT: Record<Colour, ColourName> = {
  r: 'red',
  g: 'green',
  y: 'yellow',
  b: 'blue',
  o: 'orange',
  p: 'purple',
};

export function colourInWords(colour: Colour): string {
  return common.value.colours[PAINT[colour]];
}

export function holeInWords(hole: Hole): string {
  const { row, index } = at(BOARD.places, hole);
  return text.value.hole(row + 1, index + 1);
}

/** The sentence that is both announced and listed. */
export function eventInWords(event: CheckersEvent): string {
  const words = text.value;
  if (event.type === 'end') return words.end;

  const colour = colourInWords(event.colour);
  switch (event.type) {
    case 'move':
      return words.moved(colour, holeInWords(event.from), holeInWords(event.to), event.jumps);
    case 'resign':
      return words.resigned(colour) + (event.takenOver ? ` ${words.takenOver}` : '');
    default:
      return words[event.type](colour);
  }
}
