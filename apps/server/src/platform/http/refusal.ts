import type { ErrorCode } from '@sixfold/api';

/** A request that is turned down for a reason that its sender should be told. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly code: ErrorCode;
  /** How long to wait before trying again, where waiting helps. */
  readonly waitMs: number | undefined;

  constructor(code: ErrorCode, message: string, waitMs?: number) {
    super(message);
    this.code = code;
    this.waitMs = waitMs;
  }
}

export function signedOut(): Refusal {
  return new Refusal('signed_out', 'Sign in, and send the token as "Authorization: Bearer TOKEN".');
}

export function busy(work: string): Refusal {
  return new Refusal('unavailable', `The server has too many ${work}. Try again shortly.`, 5000);
}
