import { computed, effect, signal } from '@preact/signals';
import { isOccupied, occupations } from '../ui/occupation';

const IDLE_MS = 5 * 60_000;

/** Safari grants a lock only just after a gesture, and a touch counts as one when it ends. */
const SIGNS_OF_LIFE = ['pointerup', 'keydown', 'visibilitychange'];

const isWorthSeeing = computed(() => isOccupied('playing', 'watching'));

let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);

/** The browser drops the lock of a page that is hidden, and may refuse one at any time. */
function hold(): void {
  lock = lock.then((held) => {
    if (held?.released === false || document.hidden) return held;
    return navigator.wakeLock.request('screen').catch(() => undefined);
  });
}

function letGo(): void {
  lock = lock.then((held) => held?.release().catch(() => undefined)).then(() => undefined);
}

/** Keeps the screen on for a game or a playing replay, until nothing has happened for a while. */
export function keepScreenAwake(): void {
  if (!('wakeLock' in navigator)) return;
  const signs = signal(0);
  for (const sign of SIGNS_OF_LIFE) {
    document.addEventListener(sign, () => signs.value++, { capture: true });
  }
  const happenings = computed(() => [signs.value, occupations.value]);

  let idle: ReturnType<typeof setTimeout> | undefined;
  function stir(): void {
    clearTimeout(idle);
    hold();
    idle = setTimeout(letGo, IDLE_MS);
  }
  effect(() => {
    if (!isWorthSeeing.value) return undefined;
    const stop = happenings.subscribe(stir);
    return () => {
      stop();
      clearTimeout(idle);
      letGo();
    };
  });
}
