import { at, sum } from '@sixfold/engine';
import { isStack } from '@sixfold/engine/stacks';
import { comboOf, type Line, takesPart } from './line';

/** What a stack that never moves costs, against one merge or one layer. */
const BYSTANDER_COST = 3;

/** The stacks on the starting board that have no part in the solution. */
function bystanders(line: Line): number {
  const merges = line.flatMap((move) => move.merges);
  return at(line, 0).before.board.cells.filter(
    (content, cell) => isStack(content) && !merges.some((merge) => takesPart(cell, merge)),
  ).length;
}

/** High when there is little to look at and little happens besides the idea. */
export function clarity(line: Line): number {
  const layers = at(line, 0)
    .before.board.cells.join(' ')
    .match(/([a-h])\1*/g);
  return -(layers?.length ?? 0) - sum(line.map(comboOf)) - bystanders(line);
}

/** High when the whole board takes part and the last stack sets off the most. */
export function richness(line: Line): number {
  return comboOf(at(line, line.length - 1)) - BYSTANDER_COST * bystanders(line);
}
