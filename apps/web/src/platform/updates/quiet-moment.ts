import { computed, effect, signal } from '@preact/signals';
import { isFrozen } from '../browser/frozen-page';
import { until } from '../browser/until';
import { isOccupied } from '../ui/occupation';

const LOCK = 'sixfold-board';

/** Long enough for the last cascade to play and the result to be read. */
const RESULT_SHOWN_MS = 10_000;

const resultWasShown = signal(false);

const showsResult = computed(() => isOccupied('result'));
const isBusy = computed(
  () =>
    isOccupied('playing', 'working', 'watching') || (showsResult.value && !resultWasShown.value),
);
/** A frozen page would keep its lock for as long as the browser keeps the page. */
const holdsLock = computed(() => isBusy.value && !isFrozen.value);

/** Resolves as soon as this tab shows nothing that a reload would spoil. */
export function thisTabIsQuiet(): Promise<void> {
  return until(() => !isBusy.value);
}

/** Each tab shares a lock while it is busy. The browser lets go for one that is killed. */
export function holdUpdatesWhileBusy(): void {
  effect(() => {
    resultWasShown.value = false;
    if (!showsResult.value) return undefined;
    const timer = setTimeout(() => (resultWasShown.value = true), RESULT_SHOWN_MS);
    return () => clearTimeout(timer);
  });
  effect(() => {
    if (!holdsLock.value) return;
    void navigator.locks.request(LOCK, { mode: 'shared' }, () => until(() => !holdsLock.value));
  });
}

/** Resolves as soon as no tab is busy. */
export async function everyTabIsQuiet(): Promise<void> {
  // A game that began while we were queueing is behind us in the queue.
  const aGameHasBegun = await navigator.locks.request(LOCK, async () => {
    const { pending = [] } = await navigator.locks.query();
    return pending.some(({ name, mode }) => name === LOCK && mode === 'shared');
  });
  if (aGameHasBegun) await everyTabIsQuiet();
}
