import { signal } from '@preact/signals';
import { switchPreference } from '../platform/browser/preferences';
import { hasFirstReleaseDatabase } from '../runtime/first-release/probe';

const ANSWER_WITHIN_MS = 3000;

/** Whether whatever the first release stored here has been taken in. */
export const isMigrated = switchPreference('migrated', false);

/** No page shows while games are `waiting` to be taken in, since it would show a device without them. */
export const firstReleaseGames = signal<'unknown' | 'waiting' | 'none'>('unknown');

export function lookForFirstRelease(): void {
  if (isMigrated.value) return;
  const timer = setTimeout(() => (firstReleaseGames.value = 'waiting'), ANSWER_WITHIN_MS);
  hasFirstReleaseDatabase()
    .then((isThere) =>
      isThere ? (firstReleaseGames.value = 'waiting') : (isMigrated.value = true),
    )
    // Storage is failing altogether, and has its own warning.
    .catch(() => (firstReleaseGames.value = 'none'))
    .finally(() => clearTimeout(timer));
}
