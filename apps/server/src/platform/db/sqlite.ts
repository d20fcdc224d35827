import { statSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { range } from '@sixfold/engine';
import type Sqlite from 'better-sqlite3';
import {
  CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  SqliteDialect,
  SqliteDriver,
  type SqliteStatement,
} from 'kysely';
import { createMemo } from '../memo';
import { codeOf } from '../operator-error';
import type { Database, Writer } from './database';
import { DatabaseLost } from './failures';
import { sqliteConnection } from './sqlite-library';
import type { Tables } from './tables';
import { upsertSql } from './upsert';

const MOST_KEPT_STATEMENTS = 500;
/** SQLite waits for a lock with the whole process stopped, so longer waits are made of retries. */
const BLOCKING_WAIT_MS = 10;
const WHOLE_WAIT_MS = 15_000;
const CACHE_KIB = 4096;
/** Half the default: a run changes a few bytes in each of several pages, which are written whole. */
const PAGE_BYTES = 2048;
/** Many more than the default, so that a page that every commit changes is copied less often. */
const PAGES_PER_CHECKPOINT = 12_000;

type Prepare = (text: string) => SqliteStatement;

/** Rows come as lists and are made into objects here, which takes half as long as in the library. */
function statementOf(statement: Sqlite.Statement): SqliteStatement {
  const { reader } = statement;
  const columns = reader
    ? statement
        .raw()
        .columns()
        .map(({ name }) => name)
    : [];
  function rowOf(values: unknown): object {
    const row: Record<string, unknown> = {};
    columns.forEach((column, index) => (row[column] = (values as unknown[])[index]));
    return row;
  }
  return {
    reader,
    run: (parameters) => statement.run(parameters),
    all: (parameters) => statement.all(parameters).map(rowOf),
    *iterate(parameters) {
      for (const values of statement.iterate(parameters)) yield rowOf(values);
    },
  };
}

function keepingStatements(connection: Sqlite.Database): Prepare {
  const remember = createMemo<SqliteStatement>(MOST_KEPT_STATEMENTS);
  return (text) => remember(text, () => statementOf(connection.prepare(text)));
}

function dialectOf(connection: Sqlite.Database, prepare: Prepare): SqliteDialect {
  const config = { database: { prepare, close: () => connection.close() } };

  // A plain `begin` takes the write lock only at the first write, when what was read may be stale.
  class LockingDriver extends SqliteDriver {
    override async beginTransaction(held: DatabaseConnection): Promise<void> {
      await held.executeQuery(CompiledQuery.raw('begin immediate'));
    }

    // On a full disk SQLite rolls back by itself. Doing it again would fail, and hide the cause.
    override async rollbackTransaction(held: DatabaseConnection): Promise<void> {
      if (connection.inTransaction) await super.rollbackTransaction(held);
    }
  }
  class LockingDialect extends SqliteDialect {
    override createDriver(): Driver {
      return new LockingDriver(config);
    }
  }
  return new LockingDialect(config);
}

async function whenNotBusy<Result>(attempt: () => Result | Promise<Result>): Promise<Result> {
  const deadline = performance.now() + WHOLE_WAIT_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (!codeOf(error).startsWith('SQLITE_BUSY') || performance.now() > deadline) throw error;
      await pause(5 * BLOCKING_WAIT_MS);
    }
  }
}

function putWith(prepare: Prepare): Writer['put'] {
  return (table, rows, changed) => {
    if (rows[0] === undefined) return Promise.resolve();
    const columns = Object.keys(rows[0]) as (keyof (typeof rows)[number] & string)[];
    const values = `values (${columns.map(() => '?').join(', ')})`;
    const statement = prepare(upsertSql(table, columns, values, changed));
    for (const row of rows) statement.run(columns.map((column) => row[column]));
    return Promise.resolve();
  };
}

function idsWith(prepare: Prepare): Pick<Writer, 'takeIds' | 'skipIdsTo'> {
  return {
    takeIds(count) {
      const raise = prepare('update state set last_id = last_id + ? returning last_id');
      const { last_id } = raise.all([count])[0] as { last_id: number };
      return Promise.resolve(range(count).map((index) => last_id - count + 1 + index));
    },
    skipIdsTo(id) {
      prepare('update state set last_id = max(last_id, ?)').run([id]);
      return Promise.resolve();
    },
  };
}

/** Opens the file, or makes it. Nothing in it changes before the first write. */
export function connectToSqlite(file: string): Database {
  const connection = sqliteConnection(file);
  const prepare = keepingStatements(connection);
  const sql = new Kysely<Tables>({ dialect: dialectOf(connection, prepare) });
  const writing = { lane: 0, put: putWith(prepare), ...idsWith(prepare) };
  const { ino } = statSync(file);

  // This holds for a new file, and for one that is vacuumed.
  connection.pragma(`page_size = ${PAGE_BYTES}`);
  // Under WAL the default is NORMAL, which can lose the last commits in a power cut.
  connection.pragma('synchronous = FULL');
  connection.pragma('secure_delete = FAST');
  connection.pragma('journal_size_limit = 67108864');
  // The system keeps the file's pages too, so a larger cache is mostly a second copy.
  connection.pragma(`cache_size = -${CACHE_KIB}`);
  connection.pragma(`wal_autocheckpoint = ${PAGES_PER_CHECKPOINT}`);
  connection.pragma(`busy_timeout = ${BLOCKING_WAIT_MS}`);
  let usesWal = false;

  /** SQLite goes on writing to a deleted file, and all of it is lost when the process ends. */
  function checkFile(): void {
    if (statSync(file, { throwIfNoEntry: false })?.ino === ino) return;
    throw new DatabaseLost(`${file} was deleted or replaced while it was open.`);
  }

  return {
    kind: 'sqlite',
    sql,
    write: (work) =>
      whenNotBusy(() => {
        checkFile();
        usesWal ||= connection.pragma('journal_mode = WAL', { simple: true }) === 'wal';
        return sql.transaction().execute((transaction) => work({ ...writing, sql: transaction }));
      }),
    check: () => whenNotBusy(checkFile),
    close: async () => {
      await sql.destroy();
      connection.close();
    },
  };
}
