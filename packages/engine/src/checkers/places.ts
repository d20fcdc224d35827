import type { Colour } from './colours';
import type { Match } from './match';
import { coloursInPlay, stepsToGo } from './position';

/**
 * First place to last: those who finished, those still on their way (the nearest first), those
 * who are out, and those who resigned. The first to drop out comes at the very end.
 */
export function places({ position, resigned }: Match): Colour[] {
  const onTheirWay = coloursInPlay(position).sort(
    (first, second) => stepsToGo(position, first) - stepsToGo(position, second),
  );
  const byTheBoard = [...position.finished, ...onTheirWay, ...[...position.out].reverse()];
  return [...byTheBoard.filter((colour) => !resigned.includes(colour)), ...[...resigned].reverse()];
}
