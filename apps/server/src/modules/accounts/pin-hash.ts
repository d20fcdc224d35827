import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import pLimit from 'p-limit';
import { busy } from '../../platform/http/refusal';
import { scryptInThread } from './scrypt-threads';

export interface ScryptCost {
  readonly N: number;
  readonly r: number;
  readonly p: number;
}

/** One of the settings that OWASP recommends: 8 MiB for each hash under way. */
const COST: ScryptCost = { N: 2 ** 13, r: 8, p: 10 };
/** A second thread takes memory for good, so it helps only once so many are waiting. */
const CROWD = 4;
const MOST_WAITING = 200;
const HASH_BYTES = 32;

export interface PinHasher {
  /** Refuses the request if the queue is full. Call it before anything is counted or stored. */
  admit(): void;
  hash(pin: string): Promise<string>;
  matches(pin: string, stored: string): Promise<boolean>;
}

/**
 * A million PINs are soon tried by anyone who has the hashes, so each is first keyed with a secret
 * that the database does not hold. A hash is stored as `scrypt$N$r$p$salt$hash`.
 */
export function createPinHasher(secret: string, newCost: ScryptCost = COST): PinHasher {
  const inTurn = pLimit(1);

  function derive(pin: string, salt: string, cost: ScryptCost): Promise<Buffer> {
    const keyed = createHmac('sha256', secret).update(`pin:${pin}`).digest();
    const options = { ...cost, maxmem: 256 * cost.N * cost.r };
    inTurn.concurrency = inTurn.pendingCount >= CROWD ? 2 : 1;
    return inTurn(() => scryptInThread(keyed, salt, HASH_BYTES, options));
  }

  return {
    admit() {
      if (inTurn.pendingCount >= MOST_WAITING) throw busy('PINs to check');
    },
    async hash(pin) {
      const salt = randomBytes(16).toString('base64url');
      const hash = await derive(pin, salt, newCost);
      return ['scrypt', newCost.N, newCost.r, newCost.p, salt, hash.toString('base64url')].join(
        '$',
      );
    },
    async matches(pin, stored) {
      const [, N, r, p, salt = '', hash = ''] = stored.split('$');
      const derived = await derive(pin, salt, { N: Number(N), r: Number(r), p: Number(p) });
      return timingSafeEqual(derived, Buffer.from(hash, 'base64url'));
    },
  };
}
