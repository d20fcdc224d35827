import { type ReadonlySignal, signal } from '@preact/signals';
import { type Failure, failureOf } from '../../platform/browser/failure';
import { isSignedIn, type SignedIn } from '../account';
import type { Branch, SavedGame } from '../storage/saved-game';
import { fetchNewRuns } from './inbox';
import { isStillSignedIn, type Link } from './link';
import { type Delivery, emptyOutbox, sendGame } from './outbox';

const FIRST_RETRY_MS = 5000;
const LONGEST_RETRY_MS = 15 * 60_000;
/** Caps `Retry-After`, which a timer could not hold beyond 24 days. */
const LONGEST_WAIT_MS = 86_400_000;
/** The player is waiting for their link. */
const SHARING_MS = 3000;

/** None of these fails. Rounds never overlap, and each begins no earlier than its call. */
export interface Sync {
  readonly sendWaiting: () => Promise<void>;
  /** Sends what waits, then fetches what the player's other devices have sent. */
  readonly sync: () => Promise<void>;
  /** The same for a new player, who owes nothing to the last one's failures. */
  readonly syncAfresh: () => Promise<void>;
  /** Does what fell due while no request could be made. */
  readonly resume: () => void;
  /** Sends the game last played with no wait, in a way that outlasts the page. */
  readonly sendOnLeaving: () => Promise<void>;
  /** Sends a game ahead of the others, so that its seed is the player's before anyone sees it. */
  readonly sendBeforeSharing: (saved: SavedGame) => Promise<void>;
  /** Why the last round stopped short, if it did. */
  readonly setback: ReadonlySignal<Failure | undefined>;
  /** Grows when runs have reached the server, so that a leaderboard knows to look again. */
  readonly deliveries: ReadonlySignal<number>;
  /** The dates of this player's Dailies that arrived after their boards had closed. */
  readonly lateDailies: ReadonlySignal<readonly string[]>;
}

/** @param mayAsk whether the app may make a request now */
export function createSync(link: Link, mayAsk: () => boolean): Sync {
  const { library, account } = link;
  const setback = signal<Failure>();
  const deliveries = signal(0);
  const lateDailies = signal<readonly string[]>([]);
  const lateDates = new Set<string>();
  let queue = Promise.resolve();
  let isQueued = false;
  let wantsFetch = false;
  let isPutOff = false;
  let failuresInARow = 0;
  let retry: ReturnType<typeof setTimeout> | undefined;
  /** The server asked for no request before the retry that is due. */
  let isToldToWait = false;
  let lastSent: Branch | undefined;

  const onSent: Delivery['onSent'] = (branch, { unranked }, { game }) => {
    lastSent = branch;
    if (unranked === 'daily_closed' && game.mode === 'daily') lateDates.add(game.date);
  };

  function retryLater({ code, waitMs }: Failure): void {
    // The browser says when the network is back.
    if (code === 'offline') return;
    const backOffMs = Math.min(FIRST_RETRY_MS * 2 ** failuresInARow++, LONGEST_RETRY_MS);
    // Devices that lost the server together should not all come back together.
    const spread = 1 + Math.random() / 2;
    isToldToWait = waitMs > 0;
    retry = setTimeout(
      () => {
        isToldToWait = false;
        void sendWaiting();
      },
      Math.min(waitMs || backOffMs, LONGEST_WAIT_MS) * spread,
    );
  }

  async function exchangeRuns(player: SignedIn): Promise<Failure | undefined> {
    const sentBefore = lastSent;
    const delay = await emptyOutbox(link, { player, onSent }).finally(() => {
      if (lastSent !== sentBefore) deliveries.value++;
      if (lateDates.size !== lateDailies.peek().length) lateDailies.value = [...lateDates];
    });
    if (!wantsFetch || !isStillSignedIn(link, player)) return delay;
    wantsFetch = false;
    try {
      await fetchNewRuns(link, player);
    } catch (error) {
      wantsFetch = true;
      throw error;
    }
    return delay;
  }

  async function round(): Promise<void> {
    isQueued = false;
    const player = account.peek();
    isPutOff = !mayAsk();
    if (!isSignedIn(player) || isToldToWait || isPutOff) return;

    clearTimeout(retry);
    const failure = await exchangeRuns(player).catch(failureOf);
    if (!isStillSignedIn(link, player)) return;
    setback.value = failure;
    if (failure) retryLater(failure);
    else failuresInARow = 0;
  }

  function sendWaiting(): Promise<void> {
    if (!isQueued) queue = queue.then(round);
    isQueued = true;
    return queue;
  }

  function sync(): Promise<void> {
    wantsFetch = true;
    return sendWaiting();
  }

  /** If it fails, the game is still unsent, and goes with the next round. */
  async function sendAhead(
    saved: SavedGame,
    how: { timeoutMs?: number; keepalive?: boolean },
  ): Promise<void> {
    const player = account.peek();
    if (!isSignedIn(player) || isToldToWait || !mayAsk()) return;
    await sendGame(link, saved, { ...how, player, onSent }).catch(() => undefined);
  }

  return {
    sendWaiting,
    sync,
    syncAfresh() {
      isToldToWait = false;
      failuresInARow = 0;
      setback.value = undefined;
      lateDates.clear();
      lateDailies.value = [];
      return sync();
    },
    resume() {
      if (isPutOff && mayAsk()) void sendWaiting();
    },
    async sendOnLeaving() {
      const saved = library.lastSaved();
      if (saved && saved.main.actions !== lastSent?.actions)
        await sendAhead(saved, { keepalive: true });
    },
    sendBeforeSharing: (saved) => sendAhead(saved, { timeoutMs: SHARING_MS }),
    setback,
    deliveries,
    lateDailies,
  };
}
