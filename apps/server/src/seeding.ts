// Fills a database without going through HTTP, for load tests.
import { randomUUID } from 'node:crypto';
import type { Credentials } from '@sixfold/api';
import { at } from '@sixfold/engine';
import {
  createPinHasher,
  nameColumns,
  NO_WRONG_GUESSES,
  openSession,
  settleSecret,
} from './modules/accounts';
import { recordRuns, type Submission } from './modules/runs';
import { openDatabase } from './open-database';
import type { Database } from './platform/db/database';
import type { DataSettings } from './platform/settings';

export { judge } from './modules/runs';

export interface SeededPlayer extends Pick<Credentials, 'name'> {
  readonly runs: readonly Omit<Submission, 'account'>[];
}

export interface Seeder extends Pick<Database, 'close'> {
  /** Gives a token for each of the players. */
  add(players: readonly SeededPlayer[]): Promise<string[]>;
}

/** All the players have the same PIN, so that it is hashed only once. */
export async function openSeeder(settings: DataSettings, pin: string): Promise<Seeder> {
  const db = await openDatabase(settings);
  const pin_hash = await createPinHasher(await settleSecret(db, settings)).hash(pin);
  const shared = {
    ...NO_WRONG_GUESSES,
    pin_hash,
    hidden: 0,
    stored_bytes: 0,
    created_at: Date.now(),
  } as const;

  return {
    add: (players) =>
      db.write(async (writer) => {
        const ids = await writer.takeIds(players.length);
        const accounts = players.map(({ name }, index) => ({
          ...shared,
          ...nameColumns(name),
          id: at(ids, index),
          public_id: randomUUID(),
        }));
        await writer.put('accounts', accounts);

        const submissions = players.flatMap(({ runs }, index) =>
          runs.map((run) => ({ ...run, account: at(ids, index) })),
        );
        await recordRuns(writer, submissions, Infinity);

        const tokens: string[] = [];
        for (const account of accounts)
          tokens.push((await openSession(writer, account, Date.now())).token);
        return tokens;
      }),
    close: () => db.close(),
  };
}
