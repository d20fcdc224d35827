import { randomBytes } from 'node:crypto';
import { inGroups } from '../in-groups';
import type { Database } from './database';
import { isDatabaseFailure } from './failures';

/** A trial write that worked speaks for the database this long. */
const GOOD_FOR_MS = 1000;
/** After a failure, a few bytes may fit where a run does not. */
const BYTES_AFTER_A_FAILURE = 128 * 1024;

/** The same database, whose `check` also fails while writes do. */
export function checkingWrites(db: Database): Database {
  let lastWrite = { hasFailed: false, at: -Infinity };

  const write: Database['write'] = async (work, locks) => {
    try {
      return await db.write(work, locks);
    } catch (error) {
      if (isDatabaseFailure(error)) lastWrite = { hasFailed: true, at: -Infinity };
      throw error;
    }
  };

  const probe = inGroups(async (askers: null[]) => {
    const filler = randomBytes(lastWrite.hasFailed ? BYTES_AFTER_A_FAILURE : 8).toString('hex');
    await write(async ({ sql, lane }) => {
      await sql
        .insertInto('probes')
        .values({ id: lane, filler })
        .onConflict((conflict) => conflict.column('id').doUpdateSet({ filler }))
        .execute();
    }, []);
    lastWrite = { hasFailed: false, at: performance.now() };
    return askers;
  });

  return {
    ...db,
    write,
    async check() {
      await db.check();
      if (performance.now() - lastWrite.at > GOOD_FOR_MS) await probe(null);
    },
  };
}
