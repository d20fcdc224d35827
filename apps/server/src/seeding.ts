// Fills a database without going through HTTP, for load tests.
import { randomUUID } from 'node:crypto';
import type { Credentials } from '@sixfold/api';
import { NO_WRONG_GUESSES } from './accounts/guesses';
import type { Database } from './db/database';
import { type DataSettings, openDatabase } from './db/open';
import { takeIds } from './db/state';
import { nameColumns } from './identity/names';
import { createPinHasher } from './identity/pin-hash';
import { settleSecret } from './identity/secret';
import { openSession } from './identity/sessions';
import type { Submission } from './runs/filing';
import { recordRuns } from './runs/record';

export { judge } from './replay/judge';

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
        const { firstId } = await takeIds(writer, players.length);
        const accounts = players.map(({ name }, index) => ({
          ...shared,
          ...nameColumns(name),
          id: firstId + index,
          public_id: randomUUID(),
        }));
        await writer.put('accounts', accounts);

        const submissions = players.flatMap(({ runs }, index) =>
          runs.map((run) => ({ ...run, account: firstId + index })),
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
