import { ACCOUNT_DELETED, type ErrorCode } from '@sixfold/api';

/** A request that is turned down for a reason that its sender should be told. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly code: ErrorCode;
  /** How long to wait before trying again, where waiting helps. */
  readonly waitMs: number | undefined;
  /** Detail that installed apps do not know of, and so cannot be a code. */
  readonly reason: string | undefined;

  constructor(code: ErrorCode, message: string, waitMs?: number, reason?: string) {
    super(message);
    this.code = code;
    this.waitMs = waitMs;
    this.reason = reason;
  }
}

export function signedOut(): Refusal {
  return new Refusal('signed_out', 'Sign in, and send the token as "Authorization: Bearer TOKEN".');
}

export function accountDeleted(): Refusal {
  return new Refusal('signed_out', 'The account was deleted.', undefined, ACCOUNT_DELETED);
}

export function busy(work: string): Refusal {
  return new Refusal('unavailable', `The server has too many ${work}. Try again shortly.`, 5000);
}
