export interface Account {
  readonly format: 1;
  /** Also the owner of the player's games on this device. */
  readonly id: string;
  readonly name: string;
  /** `null` once the server no longer knows it. The games stay in view, and nothing is sent. */
  readonly token: string | null;
}

export type SignedIn = Account & { readonly token: string };

export function isAccount(stored: unknown): stored is Account {
  const { format, id, name, token } = (stored ?? {}) as Record<string, unknown>;
  const hasToken = token === null || typeof token === 'string';
  return format === 1 && typeof id === 'string' && typeof name === 'string' && hasToken;
}

export function isSignedIn(player: Account | null): player is SignedIn {
  return typeof player?.token === 'string';
}
