// The games and the player of this page. The rest of `runtime/` takes them as arguments.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { highest, type Records } from '@sixfold/engine';
import { isFrozen } from '../platform/browser/frozen-page';
import { preference } from '../platform/browser/preferences';
import { type Account, isAccount } from './account';
import { createLibrary } from './storage/library';
import { recordsOfGame } from './storage/ranking';
import { type GameSummary, GUEST, type Owner } from './storage/saved-game';
import { DATABASE_NAME } from './storage/schema';

export const library = createLibrary({
  name: DATABASE_NAME,
  isFrozen,
  localStorage: () => localStorage,
});

/** Who plays on this device, in all its tabs; `null` for a guest. */
export const account = preference<Account | null>('account', null, isAccount);

/** Whose games are shown and saved. */
export const owner = computed((): Owner => account.value?.id ?? GUEST);

const known = signal<{ owner: Owner; records: Records }>();

/** The current player's records. Empty until `loadRecords` has resolved. */
export const records: ReadonlySignal<Records> = computed(() =>
  known.value?.owner === owner.value ? known.value.records : {},
);

/** Reads the games in progress and one small value, however many games there have been. */
export async function loadRecords(): Promise<void> {
  const player = owner.peek();
  const stored = await library.readRecords(player);
  // While storage fails, what it gave before is the best that is known.
  const earlier = library.problem.peek() ? records.peek() : {};
  if (player === owner.peek()) known.value = { owner: player, records: highest([earlier, stored]) };
}

/** Shows a game's records before it is stored, so that the next level never waits for storage. */
export function showRecordsOf(saved: GameSummary): void {
  if (saved.owner !== owner.peek()) return;
  known.value = { owner: saved.owner, records: highest([records.peek(), recordsOfGame(saved)]) };
}

export function startDevice(): void {
  library.wake();
  addEventListener('pagehide', library.leave);
  addEventListener('pageshow', ({ persisted }) => persisted && library.wake());
  document.addEventListener('visibilitychange', () =>
    document.hidden ? library.leave() : library.wake(),
  );
  owner.subscribe(() => void loadRecords());
  library.onChange((change) => {
    if (change === 'milestone') void loadRecords();
  });
}
