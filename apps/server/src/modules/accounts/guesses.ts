import { createHmac } from 'node:crypto';
import { DAY_MS } from '@sixfold/api';
import type { Lock, Writer } from '../../platform/db/database';
import type { AccountRow } from '../../platform/db/tables';
import { type Allowance, spendFrom } from '../../platform/http/rate-limit';
import { Refusal } from '../../platform/http/refusal';

const GUESSES_WITHOUT_A_WAIT = 10;
const FIRST_WAIT_MS = 60_000;

/** Against trying one PIN on every nickname. Only wrong guesses use these up. */
export const FROM_ONE_ADDRESS: Allowance = { burst: 200, everyMs: 60_000 };
const FROM_EVERYONE: Allowance = { burst: 10_000, everyMs: 1000 };

/** Instances' clocks may differ by this much. What lies further ahead, a wrong clock wrote. */
const CLOCKS_DIFFER_MS = 60_000;

/** Everyone's guesses are counted together, so sign-ins take turns to count them. */
export const GUESSES_LOCK: Lock = 'guesses/everyone';

export const NO_WRONG_GUESSES = { wrong_guesses: 0, next_guess_at: 0 };

export interface Guesser {
  readonly address: string;
  readonly secret: string;
}

/** The wait doubles with each wrong guess in a row, up to a day. */
export function waitAfter(wrongGuesses: number): number {
  if (wrongGuesses < GUESSES_WITHOUT_A_WAIT) return 0;
  return Math.min(FIRST_WAIT_MS * 2 ** (wrongGuesses - GUESSES_WITHOUT_A_WAIT), DAY_MS);
}

function allowancesOf({ address, secret }: Guesser): [source: string, Allowance][] {
  // The database never holds an address as such.
  const source = createHmac('sha256', secret).update(`address:${address}`).digest('base64url');
  return [
    [source, FROM_ONE_ADDRESS],
    ['everyone', FROM_EVERYONE],
  ];
}

function tooMany(where: string, waitMs: number): Refusal {
  const wait = `Try again in ${Math.ceil(waitMs / 1000)} seconds.`;
  return new Refusal('too_many_guesses', `Too many wrong PINs ${where}. ${wait}`, waitMs);
}

/** Counts a guess as wrong before it is checked, so that guesses sent together cannot all be tried. */
export async function countGuess(
  writer: Writer,
  { account, guesser, now }: { account: AccountRow; guesser: Guesser; now: number },
): Promise<void> {
  const { sql } = writer;
  const waitLeft = account.next_guess_at - now;
  const isOfAWrongClock = waitLeft > waitAfter(account.wrong_guesses) + CLOCKS_DIFFER_MS;
  if (waitLeft > 0 && !isOfAWrongClock) throw tooMany('for this nickname', waitLeft);

  await sql
    .deleteFrom('guess_allowances')
    .where((where) =>
      where.or([where('full_at', '<=', now), where('counted_at', '>', now + CLOCKS_DIFFER_MS)]),
    )
    .execute();
  for (const [source, allowance] of allowancesOf(guesser)) {
    const row = await sql
      .selectFrom('guess_allowances')
      .select('full_at')
      .where('source', '=', source)
      .executeTakeFirst();
    const { fullAt, waitMs } = spendFrom(allowance, { fullAt: row?.full_at, now });
    if (waitMs > 0) throw tooMany('have been tried lately', waitMs);
    await writer.put('guess_allowances', [{ source, full_at: fullAt, counted_at: now }]);
  }

  const wrong_guesses = account.wrong_guesses + 1;
  const wait = waitAfter(wrong_guesses);
  await sql
    .updateTable('accounts')
    .set({ wrong_guesses, next_guess_at: wait > 0 ? now + wait : 0 })
    .where('id', '=', account.id)
    .execute();
}

/** Takes back the count of a guess that turned out right. */
export async function forgiveGuess(
  { sql }: Writer,
  account: number,
  guesser: Guesser,
): Promise<void> {
  await sql.updateTable('accounts').set(NO_WRONG_GUESSES).where('id', '=', account).execute();
  for (const [source, { everyMs }] of allowancesOf(guesser)) {
    await sql
      .updateTable('guess_allowances')
      .set((row) => ({ full_at: row('full_at', '-', everyMs) }))
      .where('source', '=', source)
      .execute();
  }
}
