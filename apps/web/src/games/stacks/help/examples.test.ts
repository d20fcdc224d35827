import { FEVER_COMBO, formatBoard, parseBoard, placeStack } from '@sixfold/engine/stacks';
import { expect, it } from 'vitest';
import { FIGURES } from '../../../locales/stacks-figures';
import { type Example, EXAMPLES } from './examples';

const play = ({ board, cell, stack }: Example) => placeStack(parseBoard(board), cell, stack);

it.each([
  ['merge', 'bb ddaaaaa cc'],
  ['collect', '. . .'],
  ['bridge', '. ddddddddd aa'],
  ['gift', 'cccccc bb .'],
] as const)('shows what the caption of "%s" says', (name, after) => {
  expect(formatBoard(play(EXAMPLES[name]).board)).toBe(after);
});

it('shows a combo that lights fever', () => {
  expect(play(EXAMPLES.combo).combo).toBeGreaterThanOrEqual(FEVER_COMBO);
});

it('finds every figure in the rules', () => {
  const missing = Object.entries(FIGURES).filter(([, figure]) => !(figure > 0));
  expect(missing).toEqual([]);
});
