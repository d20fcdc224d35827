import type { Logger } from 'pino';
import type { Database } from './db/database';
import type { RateLimiter } from './http/rate-limit';
import type { PinHasher } from '../modules/accounts/pin-hash';
import type { Replayer } from '../modules/runs/replayer';
import type { Settings } from './settings';

/** What the features of a running server share. */
export interface Services {
  readonly settings: Settings;
  readonly db: Database;
  readonly secret: string;
  readonly pins: PinHasher;
  readonly replayer: Replayer;
  readonly limiter: RateLimiter;
  readonly log: Logger;
  readonly now: () => number;
}
