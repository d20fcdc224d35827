import type { Signal } from '@preact/signals';
import type { Account, SignedIn } from '../account';
import type { Library } from '../storage/library';
import type { Call } from './client';

/** What joins one device to the server. */
export interface Link {
  readonly library: Library;
  readonly account: Signal<Account | null>;
  readonly call: Call;
}

/** Whether work that was begun for this player may go on. */
export function isStillSignedIn({ account }: Pick<Link, 'account'>, player: SignedIn): boolean {
  return account.peek()?.token === player.token;
}
