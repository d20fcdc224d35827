import { sql } from 'kysely';
import { OperatorError } from '../operator-error';
import type { Database, Reader, Writer } from './database';
import { type Migration, MIGRATIONS } from './migrations';
import { newEpoch } from './state';

/** 0 for a database that Sixfold has never written to. */
export async function schemaVersion(kind: Database['kind'], reader: Reader): Promise<number> {
  const findTable =
    kind === 'sqlite'
      ? sql`select 1 from sqlite_master where name = 'schema_version'`
      : sql`select 1 from pg_tables where tablename = 'schema_version' and schemaname = current_schema()`;
  if ((await findTable.execute(reader)).rows.length === 0) return 0;
  const row = await reader.selectFrom('schema_version').select('version').executeTakeFirstOrThrow();
  return row.version;
}

/**
 * Brings the database up to date in one transaction: all of the steps happen, or none.
 * Resolves to whether there was older data to change.
 * @param rework works out again, with today's code, all that follows from the rest
 */
export async function migrate(
  db: Database,
  rework: (writer: Writer) => Promise<void>,
  migrations: readonly Migration[] = MIGRATIONS,
): Promise<boolean> {
  async function knownVersion(reader: Reader): Promise<number> {
    const version = await schemaVersion(db.kind, reader);
    if (version <= migrations.length) return version;
    throw new OperatorError(
      `The database comes from a newer Sixfold (its format is ${version}, and this one reads up to ${migrations.length}), so it was left untouched: update Sixfold.`,
    );
  }

  if ((await knownVersion(db.sql)) === migrations.length) return false;

  return db.write(async (writer) => {
    const transaction = writer.sql;
    // Another instance may have migrated while this one waited for the lock.
    const version = await knownVersion(transaction);
    if (version === migrations.length) return false;
    const statements = migrations.slice(version).flatMap((step) => step(db.kind).split(';'));
    for (const statement of statements) await sql.raw(statement).execute(transaction);

    if (version === 0) {
      await sql`create table schema_version (version integer not null)`.execute(transaction);
      await transaction.insertInto('schema_version').values({ version }).execute();
      await transaction.insertInto('state').values({ epoch: newEpoch(), last_id: 0 }).execute();
    }
    await rework(writer);
    await transaction.updateTable('schema_version').set({ version: migrations.length }).execute();
    return version > 0;
  });
}
