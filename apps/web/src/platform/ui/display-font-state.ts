import { signal } from '@preact/signals';

/** A canvas does not redraw its text by itself when the display face arrives. */
export const displayFontIsReady = signal(false);
