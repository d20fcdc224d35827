import { Socket } from 'node:net';
import { CompiledQuery, Kysely, PostgresDialect, sql as raw } from 'kysely';
import pg from 'pg';
import type { Database, Reader, Writer } from './database';
import type { Tables } from './tables';
import { upsertSql } from './upsert';

/** Any number will do, as long as every instance uses the same one. */
const WRITE_LOCK = 6_060_606;
const CONNECT_MS = 5000;
/** An instance that freezes in a transaction loses the write lock after this long. */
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
    idle_in_transaction_session_timeout: IDLE_WRITER_MS,
    keepAlive: true,
    types,
  });
  // A broken connection also fails its query. Left unheard, these events would end the process.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', () => undefined));
  return pool;
}

/** Sends the rows as one JSON value: one round trip, however many there are. */
function putWith(transaction: Reader): Writer['put'] {
  return async (table, rows, changed) => {
    if (rows[0] === undefined) return;
    const columns = Object.keys(rows[0]);
    const source = `select ${columns.join(', ')} from json_populate_recordset(null::${table}, $1)`;
    const statement = CompiledQuery.raw(upsertSql(table, columns, source, changed), [
      JSON.stringify(rows),
    ]);
    await transaction.executeQuery(statement);
  };
}

/** @param silenceMs how long a query may go unanswered, or 0 for no limit */
export function connectToPostgres(url: string, silenceMs = 0): Database {
  const sql = new Kysely<Tables>({
    dialect: new PostgresDialect({ pool: createPool(url, silenceMs) }),
  });
  return {
    kind: 'postgres',
    sql,
    write: (work) =>
      sql
        .transaction()
        .setIsolationLevel('read committed')
        .execute(async (transaction) => {
          await raw`select pg_advisory_xact_lock(${raw.lit(WRITE_LOCK)})`.execute(transaction);
          return work({ sql: transaction, put: putWith(transaction) });
        }),
    check: async () => {
      await raw`select 1`.execute(sql);
    },
    close: () => sql.destroy(),
  };
}
