export const FIRST_RELEASE_DATABASE = 'sixfold';

/** Whether the first release has stored anything here. Looking makes no database. */
export function hasFirstReleaseDatabase(name = FIRST_RELEASE_DATABASE): Promise<boolean> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = (): void => opening.transaction?.abort();
    opening.onsuccess = (): void => {
      opening.result.close();
      resolve(true);
    };
    opening.onerror = (event): void => {
      event.preventDefault();
      if (opening.error?.name === 'AbortError') resolve(false);
      else reject(opening.error ?? new Error('Storage failed.'));
    };
  });
}
