import type { Signal } from '@preact/signals';
import type { Cell } from '@sixfold/engine/stacks';
import { announce } from '../../../platform/ui/LiveRegion';
import { text } from '../text';
import { cellAfterKey } from './cursor';
import type { Grip } from './grip';
import type { Play } from './play';
import { cellOf } from './PlayBoard';

export interface Keyboard {
  readonly play: Play;
  readonly grip: Grip;
  readonly cursor: Signal<Cell>;
  readonly pick: (slot: number, byKey: boolean) => void;
  readonly focusCell: (cell: Cell) => void;
}

/** The key's place counts too: a French keyboard needs Shift for its digits. */
function slotOfKey({ key, code }: KeyboardEvent): number | undefined {
  const digit = /^[1-3]$/.test(key) ? key : /^Digit([1-3])$/.exec(code)?.[1];
  return digit === undefined ? undefined : Number(digit) - 1;
}

/** Heard only while the focus is in the game. Enter and Space are the buttons' own. */
export function handleKey(event: KeyboardEvent, keyboard: Keyboard): void {
  const { play, grip, cursor, pick, focusCell } = keyboard;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const slot = slotOfKey(event);
  const next = cellAfterKey(play.session.state.value.board, cursor.value, event.key);

  if (slot !== undefined) {
    if (!event.repeat) pick(slot, true);
  } else if (next !== undefined) {
    focusCell(cellOf(event) === undefined ? cursor.value : next);
  } else if (event.key === 'Escape') {
    if (grip.stack.value) announce(text.value.putBack);
    grip.letGo();
  } else if (event.key !== 'Enter' || !event.repeat) {
    // Enter, held down, would pick a stack up and place it in one press.
    return;
  }
  event.preventDefault();
}
