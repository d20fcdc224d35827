import { signal } from '@preact/signals';

/**
 * Whether the browser has put this page by for Back. Nothing runs there and no news reaches it, yet
 * it keeps whatever it holds.
 */
export const isFrozen = signal(false);

export function followFreezing(): void {
  addEventListener('pagehide', ({ persisted }) => (isFrozen.value = persisted));
  addEventListener('pageshow', () => (isFrozen.value = false));
}

/** Calls back each time that the page comes back. Returns the way to stop. */
export function onThaw(listener: () => void): () => void {
  let wasFrozen = false;
  return isFrozen.subscribe((now) => {
    if (wasFrozen && !now) listener();
    wasFrozen = now;
  });
}
