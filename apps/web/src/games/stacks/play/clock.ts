import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { StacksSession } from '../session';

export interface PlayClock {
  /** Whole seconds, rounded up. Nothing in a game with no clock. */
  readonly secondsLeft: ReadonlySignal<number | undefined>;
  readonly msPlayed: () => number;
  readonly start: () => void;
  readonly stop: () => void;
  /** Stops, and takes its time from the session again. */
  readonly reset: () => void;
}

const SECOND = 1000;

/** Counts playing time. It wakes once a second, and only while it runs. */
export function createClock(session: StacksSession, onTimeUp: () => void): PlayClock {
  const stored = (): number =>
    Math.max(session.saved.peek().msPlayed, session.state.peek().msPlayed ?? 0);
  const counted = signal(stored());
  let runningSince: number | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function msPlayed(): number {
    return counted.peek() + (runningSince === undefined ? 0 : performance.now() - runningSince);
  }

  function tick(): void {
    clearTimeout(timer);
    counted.value = msPlayed();
    runningSince = performance.now();
    const msLeft = (session.state.peek().msAllowed ?? 0) - counted.peek();
    if (msLeft <= 0) {
      onTimeUp();
      return;
    }
    const untilNext = Math.ceil(msLeft % SECOND) || SECOND;
    // Saved ahead, so that a page killed before the next tick has gained nothing.
    session.note({ msPlayed: Math.ceil(counted.peek() + untilNext) });
    timer = setTimeout(tick, untilNext);
  }

  function halt(ms: number): void {
    clearTimeout(timer);
    runningSince = undefined;
    counted.value = ms;
  }

  return {
    secondsLeft: computed(() => {
      const { msAllowed } = session.state.value;
      return msAllowed && Math.max(0, Math.ceil((msAllowed - counted.value) / SECOND));
    }),
    msPlayed,
    start() {
      if (runningSince !== undefined) return;
      // Another tab may have run the clock on.
      halt(Math.max(counted.peek(), session.saved.peek().msPlayed));
      tick();
    },
    stop() {
      if (runningSince === undefined) return;
      halt(msPlayed());
      if (session.state.peek().status === 'playing')
        session.note({ msPlayed: Math.ceil(counted.peek()) });
    },
    reset: () => halt(stored()),
  };
}
