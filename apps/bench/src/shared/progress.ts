import { Presets, SingleBar } from 'cli-progress';

const LOG_EVERY_MS = 15_000;

export interface Progress {
  /** Counts one more piece of work as done. The note shows beside the bar. */
  tick(note?: string): void;
  stop(): void;
}

/** A bar on standard error, or a line now and then where that is not a terminal. */
export function startProgress(label: string, total: number): Progress {
  const bar = new SingleBar(
    {
      format: '{label} {bar} {value}/{total}, {eta_formatted} left {note}',
      barsize: 24,
      noTTYOutput: true,
      notTTYSchedule: LOG_EVERY_MS,
      clearOnComplete: true,
    },
    Presets.shades_classic,
  );
  bar.start(total, 0, { label, note: '' });
  let loggedAt = Date.now();
  return {
    tick(note = '') {
      bar.increment({ note });
      // Work that never yields keeps the bar's own timer from firing.
      if (Date.now() - loggedAt < LOG_EVERY_MS) return;
      loggedAt = Date.now();
      bar.render();
    },
    stop: () => bar.stop(),
  };
}

/** Runs `trial` for 0 up to `count` under a progress bar. */
export function repeat<Result>(
  label: string,
  count: number,
  trial: (index: number) => Result,
): Result[] {
  const progress = startProgress(label, count);
  try {
    return Array.from({ length: count }, (_, index) => {
      const result = trial(index);
      progress.tick();
      return result;
    });
  } finally {
    progress.stop();
  }
}
