import { vibrationOn } from '../browser/preferences';

export const canVibrate = 'vibrate' in navigator;

/** `pattern` is milliseconds, alternately on and off. */
export function vibrate(...pattern: number[]): void {
  // Before the first touch a browser refuses, with a warning.
  const touched = !('userActivation' in navigator) || navigator.userActivation.hasBeenActive;
  if (canVibrate && vibrationOn.value && touched) navigator.vibrate(pattern);
}
