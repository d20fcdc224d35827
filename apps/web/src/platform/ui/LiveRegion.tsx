import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

/** Enough for a round at a table of six to be read out whole. */
const KEPT = 12;

let count = 0;
const announcements = signal<readonly { id: number; message: string }[]>([]);

/** Each message is a new element, so a screen reader speaks even one that repeats the last. */
export function announce(message: string): void {
  announcements.value = [...announcements.peek().slice(1 - KEPT), { id: ++count, message }];
}

/** The app has one, and so has each dialog, since a modal dialog silences what is behind it. */
export function LiveRegion(): VNode {
  const [before] = useState(count);
  const since = announcements.value.filter(({ id }) => id > before);
  return (
    <div class="unseen" aria-live="polite" aria-relevant="additions">
      {since.map(({ id, message }) => (
        <p key={id}>{message}</p>
      ))}
    </div>
  );
}
