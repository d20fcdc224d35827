import { at } from '@sixfold/engine';
import { type Colour, COLOURS as LETTERS } from '@sixfold/engine/stacks';
import { type ColourName, COLOURS } from '../../../platform/ui/colours';

export function colourName(colour: Colour): ColourName {
  return at(COLOURS, LETTERS.indexOf(colour));
}
