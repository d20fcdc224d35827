import { readFileSync } from 'node:fs';
import { FIRST_RELEASE } from './device';

const SAMPLE = new URL(
  '../../web/src/runtime/first-release/fixtures/database-1.json',
  import.meta.url,
);

/** Leaves the sample of version 1 on the device, from a page on which the app does not start. */
export async function giveFirstReleaseDatabase(page) {
  await page.goto('/icons/icon.svg');
  await page.evaluate(
    ([name, stores]) =>
      new Promise((resolve) => {
        const opening = indexedDB.open(name, 1);
        opening.onupgradeneeded = () => {
          const options = {
            slots: { keyPath: ['owner', 'name'] },
            journal: {},
            history: { keyPath: ['owner', 'id'] },
            records: {},
            unsent: { keyPath: ['owner', 'id'] },
            values: {},
            damaged: { autoIncrement: true },
          };
          for (const [storeName, keys] of Object.entries(options)) {
            const store = opening.result.createObjectStore(storeName, keys);
            for (const { key, value } of stores[storeName] ?? []) store.put(value, key);
          }
        };
        opening.onsuccess = () => resolve(opening.result.close());
      }),
    [FIRST_RELEASE, JSON.parse(readFileSync(SAMPLE, 'utf8'))],
  );
}
