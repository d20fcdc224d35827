import type { Signal } from '@preact/signals';
import { ACCOUNT_DELETED, type Credentials, type Session, type SignUp } from '@sixfold/api';
import { failureOf, isUnanswered } from '../../platform/browser/failure';
import { type Account, isSignedIn, type SignedIn } from '../account';
import { handOver } from '../storage/edits';
import { GUEST } from '../storage/saved-game';
import { type Call, type ClientOptions, createClient } from './client';
import { isStillSignedIn, type Link } from './link';
import { createSync, type Sync } from './sync';

export interface OnlineOptions extends Omit<ClientOptions, 'onSignedOut'>, Omit<Link, 'call'> {
  /** Whether the app may make a request of its own accord now. */
  readonly mayAsk: () => boolean;
  /** The nickname of a sign-up that got no answer, and so may have gone through. */
  readonly unansweredSignUp: Signal<string>;
  /** The nickname of an account that was found deleted, until the player has been told. */
  readonly deletedName: Signal<string>;
}

/** Of the guest's games, those that the player has said are theirs. */
type Claimed = ReadonlySet<string>;

/** All that a device does with the server. */
export interface Online extends Sync {
  readonly call: Call;
  readonly signUp: (credentials: SignUp, claimed: Claimed) => Promise<void>;
  readonly signIn: (credentials: Credentials, claimed: Claimed) => Promise<void>;
  /** Works offline too: the token is forgotten here whether or not the server hears of it. */
  readonly signOut: () => void;
  readonly changeName: (player: SignedIn, name: string) => Promise<void>;
  readonly deleteAccount: (player: SignedIn) => Promise<void>;
  /** For an account that cannot be signed in to again, whose games would otherwise stay hidden. */
  readonly leaveGamesToGuest: (player: Account) => Promise<void>;
}

/** Storage has warned the player, and the games stay with the owner they had. */
const carryOn = (): undefined => undefined;

function isSameName(one: string, other: string): boolean {
  return one.trim().toLowerCase() === other.trim().toLowerCase();
}

/** A restored backup may be older than the account. Its player then takes the nickname again. */
function isSuccessor(lapsed: Account, { id, name }: Session): boolean {
  return lapsed.id !== id && isSameName(lapsed.name, name);
}

export function createOnline(options: OnlineOptions): Online {
  const { library, account, unansweredSignUp, deletedName } = options;
  const call = createClient({ ...options, onSignedOut });

  /** The games move first: if that fails they stay in view, and the next request tries again. */
  async function leaveGamesToGuest(player: Account): Promise<void> {
    await handOver(library, player.id, GUEST);
    if (account.peek()?.id === player.id) account.value = null;
    // A board may have saved one more move meanwhile.
    await handOver(library, player.id, GUEST);
  }

  async function onSignedOut(player: SignedIn, reason: string | undefined): Promise<void> {
    const isCurrent = isStillSignedIn(options, player);
    if (reason === ACCOUNT_DELETED) {
      await leaveGamesToGuest(player).catch(carryOn);
      if (isCurrent) deletedName.value = player.name;
    } else if (isCurrent) {
      account.value = { ...player, token: null };
    }
  }

  async function enter(session: Session, claimed: Claimed): Promise<void> {
    const { id, name, token } = session;
    const lapsed = account.peek();
    if (lapsed && isSuccessor(lapsed, session))
      await handOver(library, lapsed.id, id).catch(carryOn);
    if (claimed.size > 0) await handOver(library, GUEST, id, claimed).catch(carryOn);
    unansweredSignUp.value = '';
    deletedName.value = '';
    account.value = { format: 1, id, name, token };
  }

  async function createAccount(body: SignUp): Promise<Session> {
    const isRetry = isSameName(unansweredSignUp.peek(), body.name);
    unansweredSignUp.value = body.name;
    try {
      return await call('createAccount', { body });
    } catch (error) {
      const failure = failureOf(error);
      if (!isRetry && !isUnanswered(failure)) unansweredSignUp.value = '';
      if (!isRetry || failure.code !== 'name_taken') throw error;
      return call('signIn', { body }).catch((second: unknown) => {
        throw failureOf(second).code === 'wrong_name_or_pin' ? error : second;
      });
    }
  }

  return {
    ...createSync({ library, account, call }, options.mayAsk),
    call,
    leaveGamesToGuest,
    signUp: async (credentials, claimed) => enter(await createAccount(credentials), claimed),
    signIn: async (body, claimed) => enter(await call('signIn', { body }), claimed),
    signOut() {
      const player = account.peek();
      account.value = null;
      if (isSignedIn(player)) call('signOut', { player }).catch(carryOn);
    },
    async changeName(player, typed) {
      const { name } = await call('changeName', { player, body: { name: typed } });
      if (isStillSignedIn(options, player)) account.value = { ...player, name };
    },
    async deleteAccount(player) {
      await call('deleteAccount', { player });
      await leaveGamesToGuest(player).catch(carryOn);
    },
  };
}
