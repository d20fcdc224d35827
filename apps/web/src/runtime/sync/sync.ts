import { address } from '../../platform/navigation/address';
import { account, isSignedIn, isStillSignedIn, type SignedIn } from './account';
import { type Failure, failureOf } from '../../platform/browser/failure';
import { fetchNewRuns } from './inbox';
import { emptyOutbox, readOutbox } from './outbox';
import { setback } from './waiting';

const FIRST_RETRY_MS = 5000;
const LONGEST_RETRY_MS = 15 * 60_000;
/** Caps `Retry-After`, which a timer could not hold beyond 24 days. */
const LONGEST_WAIT_MS = 86_400_000;

let queue = Promise.resolve();
let isQueued = false;
let wantsFetch = false;
let isPutOff = false;
let failuresInARow = 0;
let retry: ReturnType<typeof setTimeout> | undefined;
/** The server asked for no request before the retry that is due. */
let isToldToWait = false;

function isPlayingCheckers(): boolean {
  return address.peek().page?.startsWith('/checkers') ?? false;
}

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

/** Sends first, so that a game carried on here is known before it is compared with another's. */
async function exchangeRuns(player: SignedIn): Promise<Failure | undefined> {
  const delay = await emptyOutbox(player);
  if (!wantsFetch || !isStillSignedIn(player)) return delay;

  wantsFetch = false;
  try {
    await fetchNewRuns(player);
  } catch (error) {
    wantsFetch = true;
    throw error;
  }
  return delay;
}

async function round(): Promise<void> {
  isQueued = false;
  const player = account.peek();
  if (player === null) return;

  isPutOff = isPlayingCheckers();
  if (!isSignedIn(player) || isToldToWait || isPutOff) {
    // Storage has warned the player if it failed.
    await readOutbox(player.id).catch(() => undefined);
    return;
  }

  clearTimeout(retry);
  const failure = await exchangeRuns(player).catch(failureOf);
  if (!isStillSignedIn(player)) return;

  setback.value = failure;
  if (failure) retryLater(failure);
  else failuresInARow = 0;
}

/** Resolves after a round that began no earlier than the call. Rounds never overlap or fail. */
export function sendWaiting(): Promise<void> {
  if (!isQueued) queue = queue.then(round);
  isQueued = true;
  return queue;
}

/** Sends what waits, then fetches what the player's other devices have sent. */
export function sync(): Promise<void> {
  wantsFetch = true;
  return sendWaiting();
}

/** A new player owes nothing to the last one's failures. */
export function syncAfresh(): Promise<void> {
  isToldToWait = false;
  failuresInARow = 0;
  setback.value = undefined;
  return sync();
}

/** Checkers makes no request, so what fell due during it is done on leaving it. */
export function resumeSync(): void {
  if (isPutOff && !isPlayingCheckers()) void sendWaiting();
}
