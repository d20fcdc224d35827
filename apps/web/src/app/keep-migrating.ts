import { signal } from '@preact/signals';
import { isFrozen } from '../platform/browser/frozen-page';
import { onReturn } from '../platform/browser/on-return';
import { warnWhile } from '../platform/ui/notices';
import { deviceText } from '../platform/updates/text';
import { library } from '../runtime/device';
import { migrate, openFirstRelease } from '../runtime/first-release/migration';
import { FIRST_RELEASE_DATABASE } from '../runtime/first-release/probe';
import { firstReleaseGames, isMigrated } from './first-release';

/** Where a tab of the first release says that it has saved something. */
const ITS_CHANNEL = 'sixfold-storage';
const RETRY_MS = 3000;

export const isBlocked = signal(false);
let channel: BroadcastChannel | undefined;

/** Takes in the first release's games now, and whenever a tab of it may have played on. */
export function keepMigrating(): void {
  if (channel) return;
  const first = openFirstRelease(FIRST_RELEASE_DATABASE, isFrozen, again);
  let queue = Promise.resolve();
  let isQueued = false;
  let retry: ReturnType<typeof setTimeout> | undefined;

  async function attempt(): Promise<void> {
    isQueued = false;
    clearTimeout(retry);
    try {
      await migrate(library, first);
      isMigrated.value = true;
    } catch {
      isBlocked.value = true;
      retry = setTimeout(again, RETRY_MS);
    }
  }

  function again(): void {
    if (!isQueued) queue = queue.then(attempt);
    isQueued = true;
  }

  channel = new BroadcastChannel(ITS_CHANNEL);
  channel.onmessage = again;
  onReturn(again);
  again();
  warnWhile(() => {
    const playsMeanwhile = firstReleaseGames.value === 'none' && !isMigrated.value;
    return playsMeanwhile && isBlocked.value ? deviceText.value.migration.blocked : undefined;
  });
}
