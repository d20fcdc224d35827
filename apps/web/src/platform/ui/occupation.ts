import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';

/**
 * `playing`: a board shows a game in progress, and `result` a finished one. `working`: a form is being
 * filled in, or a file read. `watching`: a replay is playing.
 */
type Occupation = 'playing' | 'result' | 'working' | 'watching';

/** What this tab is in the middle of, which a reload might spoil. */
export const occupations = signal<readonly { readonly kind: Occupation }[]>([]);

export function isOccupied(...kinds: readonly Occupation[]): boolean {
  return occupations.value.some(({ kind }) => kinds.includes(kind));
}

/** Each new `step` counts as a sign that the occupation goes on. */
export function useOccupation(kind: Occupation, isUnderWay = true, step = 0): void {
  useLayoutEffect(() => {
    if (!isUnderWay) return undefined;
    const occupation = { kind };
    occupations.value = [...occupations.peek(), occupation];
    // A moment later, so that there is no gap between one step and the next.
    return () =>
      queueMicrotask(() => {
        occupations.value = occupations.peek().filter((other) => other !== occupation);
      });
  }, [kind, isUnderWay, step]);
}
