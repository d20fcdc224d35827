import { type IDBPDatabase, openDB } from 'idb';
import type { Schema } from './schema';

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

export function connect(): Promise<IDBPDatabase<Schema>> {
  return (connection ??= openDB<Schema>('sixfold', VERSION, {
    upgrade: createStores,
    blocking: disconnect,
    terminated: disconnect,
  }));
}

/** Transactions that have begun go on to their end. */
export function disconnect(): void {
  connection?.then((database) => database.close()).catch(() => undefined);
  connection = undefined;
}
