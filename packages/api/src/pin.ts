import { withPlainDigits } from './digits';
import { PIN_MAX, PIN_MIN } from './limits';

export type PinProblem = 'pin_format' | 'pin_obvious';

const COUNTING = ['012345678901234567890', '098765432109876543210'];
const REPEATED_GROUP = /^(\d{1,3})\1+$/;
const REPEATED_DIGITS = /^(?:(\d)\1+)+$/;
const KEYPAD_SHAPES = ['123321', '123654', '147258', '159357', '159753', '789456', '147258369'];

/** A PIN in plain digits, without its spaces or the direction marks that come with pasting. */
export function tidyPin(typed: string): string {
  return withPlainDigits(typed.normalize('NFKC')).replace(/[\s\p{Bidi_Control}]/gu, '');
}

function isObvious(pin: string): boolean {
  return (
    COUNTING.some((digits) => digits.includes(pin)) ||
    REPEATED_GROUP.test(pin) ||
    REPEATED_DIGITS.test(pin) ||
    KEYPAD_SHAPES.includes(pin)
  );
}

/** Why a PIN may not be chosen, if it may not. */
export function pinProblem(typed: string): PinProblem | undefined {
  const pin = tidyPin(typed);
  if (!/^\d+$/.test(pin) || pin.length < PIN_MIN || pin.length > PIN_MAX) return 'pin_format';
  return isObvious(pin) ? 'pin_obvious' : undefined;
}
