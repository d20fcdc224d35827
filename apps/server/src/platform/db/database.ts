import type { Kysely } from 'kysely';
import type { DataTable, Tables } from './tables';

export type Reader = Kysely<Tables>;

/** An open transaction that holds the database's one write lock. */
export interface Writer {
  readonly sql: Reader;
  /**
   * Adds the rows, each replacing any row that has its key.
   * @param changed the only columns that can differ, so that the others' indexes are not rewritten
   */
  put<Table extends DataTable>(
    table: Table,
    rows: readonly Tables[Table][],
    changed?: readonly (keyof Tables[Table] & string)[],
  ): Promise<void>;
}

export interface Database {
  readonly kind: 'sqlite' | 'postgres';
  /** Never use this inside `write`: SQLite has one connection, and would wait for itself. */
  readonly sql: Reader;
  /**
   * Does the work in one durable transaction. Writers take turns, across all instances, so what
   * one has read stays true until it commits.
   */
  write<Result>(work: (writer: Writer) => Promise<Result>): Promise<Result>;
  /** Throws if the data can no longer be reached. */
  check(): Promise<void>;
  close(): Promise<void>;
}
