// A placement such as `2>17`, with the space before it, is stored as one byte from 128 up. All else
// in a run is ASCII, and is stored as it is. So plain text is a packed form too.
import { at, range } from '@sixfold/engine';

const FIRST_CODE = 128;
const SLOTS = 3;
const CELLS = 42;

const SPACE = 0x20;
const ARROW = 0x3e;
const ZERO = 0x30;

const TEXTS = [
  ...range(FIRST_CODE).map((code) => String.fromCharCode(code)),
  ...range(SLOTS * CELLS).map((code) => ` ${Math.floor(code / CELLS)}>${code % CELLS}`),
];

function digitAt(text: string, index: number): number | undefined {
  const digit = text.charCodeAt(index) - ZERO;
  return digit >= 0 && digit <= 9 ? digit : undefined;
}

/** The byte for the longest of `TEXTS` that starts here. */
function codeAt(text: string, index: number): number {
  const plain = text.charCodeAt(index);
  if (plain !== SPACE || text.charCodeAt(index + 2) !== ARROW) return plain;
  const slot = digitAt(text, index + 1);
  const first = digitAt(text, index + 3);
  if (slot === undefined || slot >= SLOTS || first === undefined) return plain;
  const twoDigits = first * 10 + (digitAt(text, index + 4) ?? Infinity);
  return FIRST_CODE + slot * CELLS + (first > 0 && twoDigits < CELLS ? twoDigits : first);
}

export function packActions(actions: string): Buffer {
  const bytes = Buffer.allocUnsafe(actions.length);
  let length = 0;
  for (let index = 0; index < actions.length;) {
    const code = codeAt(actions, index);
    bytes[length++] = code;
    index += at(TEXTS, code).length;
  }
  return bytes.subarray(0, length);
}

export function unpackActions(packed: Buffer): string {
  return Array.from(packed, (code) => TEXTS[code]).join('');
}
