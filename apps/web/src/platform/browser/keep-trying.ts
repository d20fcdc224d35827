import { signal } from '@preact/signals';
import { onReturn } from './on-return';

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 15_000;

/** How many things that the player is waiting for have failed to download, and are tried again. */
export const overdueDownloads = signal(0);

function nextChance(ms: number, cancel?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(take, ms);
    const stopListening = onReturn(take);
    cancel?.addEventListener('abort', take);
    function take(): void {
      clearTimeout(timer);
      stopListening();
      cancel?.removeEventListener('abort', take);
      resolve();
    }
  });
}

interface Trying {
  readonly cancel?: AbortSignal | undefined;
  /** Nobody is waiting for it yet, so a failure is not worth a warning. */
  readonly quietly?: boolean;
}

/** Repeats a download until it works. Resolves to nothing if it is cancelled first. */
export async function keepTrying<Value>(
  download: () => Promise<Value>,
  { cancel, quietly = false }: Trying = {},
): Promise<Value | undefined> {
  let isOverdue = false;
  try {
    for (let ms = FIRST_WAIT_MS; !cancel?.aborted; ms = Math.min(2 * ms, LONGEST_WAIT_MS)) {
      try {
        return await download();
      } catch (error) {
        console.warn(error);
        if (!quietly && !isOverdue) overdueDownloads.value++;
        isOverdue = !quietly;
        await nextChance(ms, cancel);
      }
    }
    return undefined;
  } finally {
    if (isOverdue) overdueDownloads.value--;
  }
}
