import { expect } from '@playwright/test';

const GAMES = 'sixfold-2';
export const FIRST_RELEASE = 'sixfold';

/** Runs `work(store, argument)` in the page, on one of the app's own stores, and commits. */
export function inStore(page, name, work, argument = null) {
  return page.evaluate(`new Promise((resolve, reject) => {
    const opening = indexedDB.open('${GAMES}');
    // It is for the app to make its database.
    opening.onupgradeneeded = () => opening.transaction.abort();
    opening.onerror = (event) => resolve(void event.preventDefault());
    opening.onsuccess = () => {
      const tx = opening.result.transaction(${JSON.stringify(name)}, 'readwrite');
      const request = (${work})(tx.objectStore(${JSON.stringify(name)}), ${JSON.stringify(argument)});
      tx.oncomplete = () => resolve(request?.result ?? null);
      tx.onabort = () => reject(tx.error);
      opening.result.close();
    };
  })`);
}

/** Keeps the app's writes waiting, as a slow disk would. Resolves to the way to let them through. */
export async function holdStorage(page, database = GAMES) {
  await page.evaluate(
    (name) =>
      new Promise((held) => {
        const opening = indexedDB.open(name);
        opening.onsuccess = () => {
          const values = opening.result.transaction('values', 'readwrite').objectStore('values');
          // A transaction stays open for as long as each answer brings another request.
          const keepOpen = () => {
            held(undefined);
            if (window.isStorageHeld) values.count().onsuccess = keepOpen;
          };
          window.isStorageHeld = true;
          values.count().onsuccess = keepOpen;
          opening.result.close();
        };
      }),
    database,
  );
  return () => page.evaluate(() => (window.isStorageHeld = false));
}

export const readStore = async (page, name) =>
  (await inStore(page, name, (store) => store.getAll())) ?? [];

/** The stored games, oldest first, each with the `page` that shows it and its main branch's fields. */
export async function gamesOnDevice(page) {
  const games = (await readStore(page, 'games')).map((saved) => {
    const mode = saved.ranked ? saved.game.mode : 'challenge';
    return {
      ...saved,
      ...saved.main,
      page: saved.kind === 'stacks' ? `stacks/${mode}` : 'checkers',
    };
  });
  // Under a stopped clock, a game that is over came before one that is not.
  return games.sort((one, other) => one.playedAt - other.playedAt || other.over - one.over);
}

/** The number of saved actions in the last game begun on each page. */
export async function progressOnDevice(page) {
  const begun = (await gamesOnDevice(page)).filter(({ actionCount }) => actionCount > 0);
  return Object.fromEntries(begun.map((saved) => [saved.page, saved.actionCount]));
}

export async function unsentOnDevice(page) {
  return (await gamesOnDevice(page)).filter(({ owner, tags }) => tags.includes(`${owner}/unsent`));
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
