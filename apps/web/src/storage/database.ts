import { type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from 'idb';
import { reportFailure } from './problem';
import type { Schema } from './schema';

type Stores = StoreNames<Schema>[];
export type Transaction = IDBPTransaction<Schema, Stores, 'readwrite'>;

const VERSION = 1;

let connection: Promise<IDBPDatabase<Schema>> | undefined;

function createStores(database: IDBPDatabase<Schema>): void {
  database.createObjectStore('slots', { keyPath: ['owner', 'name'] });
  database.createObjectStore('journal');
  database
    .createObjectStore('history', { keyPath: ['owner', 'id'] })
    .createIndex('byTime', ['owner', 'playedAt']);
  database.createObjectStore('records');
  database.createObjectStore('unsent', { keyPath: ['owner', 'id'] });
  database.createObjectStore('values');
  database.createObjectStore('damaged', { autoIncrement: true });
}

function disconnect(): void {
  connection?.then((database) => database.close(), reportFailure);
  connection = undefined;
}

async function begin(): Promise<Transaction> {
  connection ??= openDB<Schema>('sixfold', VERSION, {
    upgrade: createStores,
    blocking: disconnect,
    terminated: disconnect,
  });
  const database = await connection;
  return database.transaction([...database.objectStoreNames], 'readwrite');
}

/**
 * Runs `work` all or nothing. It may await only the transaction's own requests. Reading takes the
 * same road as writing, since a read that finds a damaged value sets it aside.
 * A failure is reported to the player, then thrown.
 */
export async function transact<Value>(work: (tx: Transaction) => Promise<Value>): Promise<Value> {
  let tx: Transaction | undefined;
  try {
    tx = await begin();
    const [value] = await Promise.all([work(tx), tx.done]);
    return value;
  } catch (error) {
    reportFailure(tx?.error ?? error);
    abort(tx);
    // iOS drops the connection of a page in the background; the next attempt gets a new one.
    disconnect();
    throw error;
  }
}

function abort(tx: Transaction | undefined): void {
  try {
    tx?.abort();
  } catch {
    // The browser has aborted it already.
  }
}

/** Transactions commit in order, so an empty one ends after all that were begun before it. */
export function writesHaveLanded(): Promise<void> {
  return transact(() => Promise.resolve()).catch(() => undefined);
}
