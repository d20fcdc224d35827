import type { Placement, State } from '@sixfold/engine/stacks';
import { text } from './text';
import { cellName } from './words';

/** "Stack 2: Row 3, cell 1.", for those who do not see a suggested move marked. */
export function moveWords({ board }: State, { slot, cell }: Placement): string {
  return `${text.value.slot(slot + 1)}: ${cellName(board, cell)}.`;
}
