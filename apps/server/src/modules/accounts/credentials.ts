import { randomUUID } from 'node:crypto';
import {
  type Credentials,
  PIN_MAX,
  PIN_MIN,
  pinProblem,
  type Session,
  tidyPin,
} from '@sixfold/api';
import { takeIds } from '../../platform/db/state';
import type { AccountRow } from '../../platform/db/tables';
import type { Player } from '../../platform/http/handlers';
import { Refusal } from '../../platform/http/refusal';
import { countGuess, forgiveGuess, NO_WRONG_GUESSES } from './guesses';
import { accountNamed, freeName } from './names';
import type { AccountServices } from './services';
import { openSession } from './sessions';

const PIN_REASONS = {
  pin_format: `A PIN has ${PIN_MIN} to ${PIN_MAX} digits.`,
  pin_obvious: 'That PIN is among the first that anyone would try.',
};

function allowedPin(typed: string): string {
  const problem = pinProblem(typed);
  if (problem) throw new Refusal(problem, PIN_REASONS[problem]);
  return tidyPin(typed);
}

function wrongNameOrPin(): Refusal {
  return new Refusal('wrong_name_or_pin', 'The nickname or the PIN is wrong.');
}

export async function createAccount(
  { db, pins, limiter, log, now }: AccountServices,
  { name, pin, address }: Credentials & { address: string },
): Promise<Session> {
  // Checked now to spare the hash, and again under the write lock, where it is certain.
  await freeName(db.sql, name);
  const chosenPin = allowedPin(pin);
  pins.admit();
  limiter.spend('new accounts', address);
  const pin_hash = await pins.hash(chosenPin);

  const session = await db.write(async (writer) => {
    const account: AccountRow = {
      ...(await freeName(writer.sql, name)),
      ...NO_WRONG_GUESSES,
      id: (await takeIds(writer, 1)).firstId,
      public_id: randomUUID(),
      pin_hash,
      hidden: 0,
      stored_bytes: 0,
      created_at: now(),
    };
    await writer.put('accounts', [account]);
    return openSession(writer, account, now());
  });
  log.info({ account: session.id }, 'account created');
  return session;
}

export async function signIn(
  { db, pins, limiter, log, secret, now }: AccountServices,
  { name, pin, address }: Credentials & { address: string },
): Promise<Session> {
  limiter.spend('sign-ins', address);
  pins.admit();
  const guesser = { address, secret };

  // Nicknames are public, so there is nothing to hide by hashing for one that does not exist.
  const guessed = await db.write(async (writer) => {
    const account = await accountNamed(writer.sql, name);
    if (!account) throw wrongNameOrPin();
    await countGuess(writer, { account, guesser, now: now() });
    return account;
  });
  if (!(await pins.matches(tidyPin(pin), guessed.pin_hash))) throw wrongNameOrPin();

  const session = await db.write(async (writer) => {
    // While the hash was worked out, the PIN may have been changed or the account deleted.
    const account = await accountNamed(writer.sql, name);
    if (account?.pin_hash !== guessed.pin_hash) throw wrongNameOrPin();
    await forgiveGuess(writer, account.id, guesser);
    return openSession(writer, account, now());
  });
  log.info({ account: session.id }, 'signed in');
  return session;
}

/** Needs no old PIN: this is the way back for a player who forgot it, or whom a guesser locked out. */
export async function changePin(
  { db, pins, limiter, log }: AccountServices,
  player: Player,
  pin: string,
): Promise<void> {
  const chosenPin = allowedPin(pin);
  pins.admit();
  limiter.spend('PIN changes', player.id);
  const changes = { pin_hash: await pins.hash(chosenPin), ...NO_WRONG_GUESSES };
  await db.write(({ sql }) =>
    sql.updateTable('accounts').set(changes).where('id', '=', player.id).execute(),
  );
  log.info({ account: player.publicId }, 'PIN changed');
}
