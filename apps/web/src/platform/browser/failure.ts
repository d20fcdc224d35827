/**
 * Why a request came to nothing. `code` is the server's code or finer reason, or else:
 * `offline`, the device has no network; `unreachable`, no answer came, or something else answered,
 * such as a Wi-Fi portal; `no_server`, the app is on a host that only serves files.
 */
export class Failure extends Error {
  readonly code: string;
  /** How long the server asked to be left alone. */
  readonly waitMs: number;

  constructor(code: string, waitMs = 0) {
    super(code);
    this.code = code;
    this.waitMs = waitMs;
  }
}

export function failureOf(error: unknown): Failure {
  return error instanceof Failure ? error : new Failure('unknown');
}

/** Whether the request got no answer from the server, and so may go through another time. */
export function isUnanswered({ code }: Failure): boolean {
  return ['offline', 'unreachable', 'unavailable'].includes(code);
}
