import { createHash } from 'node:crypto';
import { Socket } from 'node:net';
import { at } from '@sixfold/engine';
import { CompiledQuery, Kysely, PostgresDialect, sql as raw } from 'kysely';
import pg from 'pg';
import type { Database, Lock, Reader, Writer } from './database';
import type { Tables } from './tables';
import { upsertSql } from './upsert';

/** Any numbers will do, as long as every instance uses the same ones. */
const WHOLE_DATABASE = 6_060_606;
const NAMED_LOCKS = 6_060_607;
const LANES = 6_060_608;
const MOST_LANES = 1000;
const CONNECT_MS = 5000;
/** An instance that freezes in a transaction loses its locks after this long. */
const IDLE_WRITER_MS = 30_000;

/** Ending the connection, and not only the query, leaves no transaction half done in the pool. */
function socketGivingUpAfter(silenceMs: number): Socket {
  const socket = new Socket();
  return socket.setTimeout(silenceMs, () => socket.destroy());
}

function createPool(url: string, silenceMs: number): pg.Pool {
  const types = new pg.TypeOverrides();
  // Every bigint here is a time, an id or a score, all far below 2^53.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    application_name: 'sixfold',
    connectionTimeoutMillis: CONNECT_MS,
    stream: () => socketGivingUpAfter(silenceMs),
    keepAlive: true,
    types,
  });
  // A broken connection also fails its query. Left unheard, these events would end the process.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', () => undefined));
  return pool;
}

/** Stands for a row's value in JSON, in the form that PostgreSQL reads bytes from. */
function asJson(this: Record<string, unknown>, column: string, value: unknown): unknown {
  const original = this[column];
  return Buffer.isBuffer(original) ? `\\x${original.toString('hex')}` : value;
}

function writerIn(transaction: Reader, lane: number): Writer {
  return {
    sql: transaction,
    lane,
    // The rows go as one JSON value: one round trip, however many there are.
    async put(table, rows, changed) {
      if (rows[0] === undefined) return;
      const columns = Object.keys(rows[0]);
      const source = `select ${columns.join(', ')} from json_populate_recordset(null::${table}, $1)`;
      const upsert = upsertSql(table, columns, source, changed);
      await transaction.executeQuery(CompiledQuery.raw(upsert, [JSON.stringify(rows, asJson)]));
    },
    async takeIds(count) {
      const ids = raw<{
        id: number;
      }>`select nextval('ids') as id from generate_series(1, ${count})`;
      return (await ids.execute(transaction)).rows.map(({ id }) => id);
    },
    async skipIdsTo(id) {
      await raw`select setval('ids', greatest(last_value, ${id})) from ids`.execute(transaction);
    },
  };
}

/** Two names with the same number only take turns when they need not. */
function numberOf(lock: Lock): number {
  return createHash('md5').update(lock).digest().readInt32BE();
}

/**
 * Waits for the locks, and gives the lowest free lane. All writers take theirs in one order, so none
 * can wait for another in a ring. Nothing here outlasts the transaction, as PgBouncer requires.
 */
async function takeLocks(transaction: Reader, locks: readonly Lock[] | undefined): Promise<number> {
  const numbers = [...new Set(locks?.map(numberOf))].sort((a, b) => a - b);
  const lockWhole = raw.raw(locks ? 'pg_advisory_xact_lock_shared' : 'pg_advisory_xact_lock');
  const { rows } = await raw<{ lane: number }>`
    select lane, ${lockWhole}(${raw.lit(WHOLE_DATABASE)}),
      set_config('idle_in_transaction_session_timeout', ${String(IDLE_WRITER_MS)}, true)
    from generate_series(0, ${raw.lit(MOST_LANES)}) as lane
    where pg_try_advisory_xact_lock(${raw.lit(LANES)}, lane) limit 1`.execute(transaction);
  if (numbers.length > 0) {
    await raw`
      select pg_advisory_xact_lock(${raw.lit(NAMED_LOCKS)}, number)
      from unnest(${numbers}::integer[]) as number`.execute(transaction);
  }
  return at(rows, 0).lane;
}

/** @param silenceMs how long a query may go unanswered, or 0 for no limit */
export function connectToPostgres(url: string, silenceMs = 0): Database {
  const sql = new Kysely<Tables>({
    dialect: new PostgresDialect({ pool: createPool(url, silenceMs) }),
  });
  return {
    kind: 'postgres',
    sql,
    write: (work, locks) =>
      sql
        .transaction()
        .setIsolationLevel('read committed')
        .execute(async (transaction) =>
          work(writerIn(transaction, await takeLocks(transaction, locks))),
        ),
    check: async () => {
      await raw`select 1`.execute(sql);
    },
    close: () => sql.destroy(),
  };
}
