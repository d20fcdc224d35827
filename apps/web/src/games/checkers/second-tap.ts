import { useRef } from 'preact/hooks';
import { DOUBLE_TAP_MS } from '../../platform/ui/steady';

/** Less than the way from one hole to the next. */
const SAME_PLACE_PX = 15;

/**
 * Gives a test of whether a click is the second half of a double tap. It has to be shown every
 * click. `detail` would not do, since Safari counts no taps.
 */
export function useSecondTap(): (click: MouseEvent) => boolean {
  const first = useRef<{ time: number; x: number; y: number } | undefined>(undefined);

  return ({ detail, timeStamp: time, clientX: x, clientY: y }) => {
    const byKeyboard = detail === 0;
    const before = first.current;
    const isSecond =
      !byKeyboard &&
      before !== undefined &&
      time - before.time < DOUBLE_TAP_MS &&
      Math.hypot(x - before.x, y - before.y) < SAME_PLACE_PX;
    if (!isSecond) first.current = { time, x, y };
    return isSecond;
  };
}
