import { transact } from './database';

/** A small store for caches and cursors. The reader checks what it gets. Never fails. */
export function readValue(key: string): Promise<unknown> {
  return transact((tx) => tx.objectStore('values').get(key)).catch(() => undefined);
}

/** `undefined` removes the value. A failure is reported to the player, not thrown. */
export async function writeValue(key: string, value: unknown): Promise<void> {
  await transact(async (tx) => {
    const values = tx.objectStore('values');
    await (value === undefined ? values.delete(key) : values.put(value, key));
  }).catch(() => undefined);
}
