import { expect } from '@playwright/test';

/** Runs `work(store, argument)` in the page, on one of the app's own stores, and commits. */
export function inStore(page, name, work, argument = null) {
  return page.evaluate(`new Promise((resolve, reject) => {
    const opening = indexedDB.open('sixfold');
    opening.onsuccess = () => {
      const tx = opening.result.transaction(${JSON.stringify(name)}, 'readwrite');
      const request = (${work})(tx.objectStore(${JSON.stringify(name)}), ${JSON.stringify(argument)});
      tx.oncomplete = () => resolve(request?.result);
      tx.onabort = () => reject(tx.error);
      opening.result.close();
    };
  })`);
}

/** Keeps the app's writes waiting, as a slow disk would. Resolves to the way to let them through. */
export async function holdStorage(page) {
  await page.evaluate(
    () =>
      new Promise((held) => {
        const opening = indexedDB.open('sixfold');
        opening.onsuccess = () => {
          const slots = opening.result.transaction('slots', 'readwrite').objectStore('slots');
          // A transaction stays open for as long as each answer brings another request.
          const keepOpen = () => {
            held(undefined);
            if (window.isStorageHeld) slots.count().onsuccess = keepOpen;
          };
          window.isStorageHeld = true;
          slots.count().onsuccess = keepOpen;
          opening.result.close();
        };
      }),
  );
  return () => page.evaluate(() => (window.isStorageHeld = false));
}

export const readStore = (page, name) => inStore(page, name, (store) => store.getAll());

/** The number of saved actions in each slot that has any. */
export async function progressOnDevice(page) {
  const begun = (await readStore(page, 'slots')).filter(({ actionCount }) => actionCount > 0);
  return Object.fromEntries(begun.map(({ name, actionCount }) => [name, actionCount]));
}

export const cell = (page, row, place) =>
  page.getByRole('button', { name: `Row ${row}, cell ${place}` });

export async function placeStack(page, slot, row, place) {
  await page.getByRole('button', { name: new RegExp(`^Stack ${slot}`) }).click();
  await cell(page, row, place).click();
}

/** Places a first stack in Endless, and waits until it is saved. */
export async function playFirstMove(page) {
  await placeStack(page, 2, 3, 3);
  await expect.poll(() => progressOnDevice(page)).toMatchObject({ 'stacks/endless': 1 });
}
