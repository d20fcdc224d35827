import type { Kysely } from 'kysely';
import type { DataTable, Tables } from './tables';

export type Reader = Kysely<Tables>;

/** An open transaction. */
export interface Writer {
  readonly sql: Reader;
  /** A small number that no other open transaction has. */
  readonly lane: number;
  /**
   * Adds the rows, each replacing any row that has its key.
   * @param changed the only columns that can differ, so that the others' indexes are not rewritten
   */
  put<Table extends DataTable>(
    table: Table,
    rows: readonly Tables[Table][],
    changed?: readonly (keyof Tables[Table] & string)[],
  ): Promise<void>;
  /** Ids rise with time, and so in the order of commits among writers that share a lock. */
  takeIds(count: number): Promise<number[]>;
  /** Makes every later id higher than this one. */
  skipIdsTo(id: number): Promise<void>;
}

/** Names something that a write reads and then changes, such as `accountLock(7)`. */
export type Lock = `${string}/${string | number}`;

/** Covers an account's row, and its sessions, runs and standings. */
export function accountLock(account: number): Lock {
  return `account/${account}`;
}

export interface Database {
  readonly kind: 'sqlite' | 'postgres';
  /** Never use this inside `write`: SQLite has one connection, and would wait for itself. */
  readonly sql: Reader;
  /**
   * Does the work in one durable transaction. Writers that share a lock take turns, across all
   * instances, so what one has read stays true until it commits. One that names no locks has the
   * whole database to itself, as every writer has on SQLite.
   */
  write<Result>(
    work: (writer: Writer) => Promise<Result>,
    locks?: readonly Lock[],
  ): Promise<Result>;
  /** Throws if the data can no longer be reached. */
  check(): Promise<void>;
  close(): Promise<void>;
}
