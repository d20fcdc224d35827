import { preference } from '../../platform/browser/preferences';

export interface Account {
  readonly format: 1;
  /** Also the owner of the player's games on this device. */
  readonly id: string;
  readonly name: string;
  /** `null` once the server no longer knows it. The games stay in view, and nothing is sent. */
  readonly token: string | null;
}

export type SignedIn = Account & { readonly token: string };

function isAccount(stored: unknown): stored is Account {
  if (typeof stored !== 'object' || stored === null) return false;
  const { format, id, name, token } = stored as Record<string, unknown>;
  const hasToken = token === null || typeof token === 'string';
  return format === 1 && typeof id === 'string' && typeof name === 'string' && hasToken;
}

/** Who plays on this device, in all its tabs; `null` for a guest. */
export const account = preference<Account | null>('account', null, isAccount);

export function isSignedIn(player: Account | null): player is SignedIn {
  return typeof player?.token === 'string';
}

/** Whether work that was begun for this player may go on. */
export function isStillSignedIn(player: SignedIn): boolean {
  return account.peek()?.token === player.token;
}

/** A reply that arrives after someone else has signed in must not touch their account. */
export function amendAccount(player: SignedIn, change: Partial<Account>): void {
  if (isStillSignedIn(player)) account.value = { ...player, ...change };
}
