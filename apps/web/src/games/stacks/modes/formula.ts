import type { DailyFormula } from '@sixfold/engine/stacks';
import { modesText } from './text';

type Ground = Pick<DailyFormula, 'board' | 'colours' | 'rocks'>;

/** "large board, 6 colours, 4 rocks". */
export function groundWords({ board, colours, rocks }: Ground): string {
  const words = modesText.value;
  const parts = [words.boards[board], words.colours(colours), rocks > 0 && words.rocks(rocks)];
  return parts.filter(Boolean).join(', ');
}

export function formulaWords(formula: DailyFormula): string {
  const words = modesText.value;
  const { limit, tools } = formula;
  const length =
    limit.type === 'stacks'
      ? words.stacks(limit.stacks)
      : words.seconds(limit.seconds, limit.bonusSeconds);
  return [length, groundWords(formula), !tools && words.noTools].filter(Boolean).join(', ');
}
