import { computed, effect, signal } from '@preact/signals';
import { boardOnScreen } from '../storage/session';

const LOCK = 'sixfold-board';

/** Long enough for the last cascade to play and the result to be read. */
const RESULT_SHOWN_MS = 10_000;

const resultWasShown = signal(false);

const isBusy = computed(() => {
  const board = boardOnScreen.value;
  return board === 'unfinished' || (board === 'finished' && !resultWasShown.value);
});

/** Resolves as soon as this tab has no game on screen. */
export function thisTabIsQuiet(): Promise<void> {
  if (!isBusy.peek()) return Promise.resolve();
  return new Promise((resolve) => {
    const stop = effect(() => {
      if (isBusy.value) return;
      stop();
      resolve();
    });
  });
}

/** Each tab shares a lock while it shows a game. The browser lets go for one that is killed. */
export function holdUpdatesDuringGames(): void {
  effect(() => {
    resultWasShown.value = false;
    if (boardOnScreen.value !== 'finished') return undefined;
    const timer = setTimeout(() => (resultWasShown.value = true), RESULT_SHOWN_MS);
    return () => clearTimeout(timer);
  });
  effect(() => {
    if (isBusy.value) void navigator.locks.request(LOCK, { mode: 'shared' }, thisTabIsQuiet);
  });
}

/** Resolves as soon as no tab has a game on screen. */
export async function everyTabIsQuiet(): Promise<void> {
  // A game that began while we were queueing is behind us in the queue.
  const aGameHasBegun = await navigator.locks.request(LOCK, async () => {
    const { pending = [] } = await navigator.locks.query();
    return pending.some(({ name, mode }) => name === LOCK && mode === 'shared');
  });
  if (aGameHasBegun) await everyTabIsQuiet();
}
