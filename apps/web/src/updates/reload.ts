import { appRoot } from '../navigation/address';
import { boardOnScreen } from '../storage/session';
import { buildOf } from './shell';

export const runningBuild = buildOf(document.head.innerHTML);

const RELOADED_FOR = 'sixfold.reloadedFor.';

export function hasReloadedFor(build: string): boolean {
  try {
    return sessionStorage.getItem(RELOADED_FOR + build) !== null;
  } catch {
    return true;
  }
}

/** A tab reloads by itself at most once for a version, so there can be no loop. */
export function reloadOnceFor(build: string): void {
  if (hasReloadedFor(build)) return;
  try {
    sessionStorage.setItem(RELOADED_FOR + build, '');
    location.reload();
  } catch {
    // A reload that cannot be remembered could be the start of a loop.
  }
}

/** The build that a reload would bring, or nothing if the app cannot be reached. */
export async function buildOnHost(): Promise<string | undefined> {
  try {
    return buildOf(await (await fetch(appRoot, { cache: 'no-cache' })).text());
  } catch {
    return undefined;
  }
}

/** A page that has outlived its version asks for files that are gone; the new version has its own. */
export function recoverFromMissingFiles(): void {
  addEventListener('vite:preloadError', () => {
    void buildOnHost().then((build) => {
      if (build !== undefined && boardOnScreen.peek() !== 'unfinished') reloadOnceFor(build);
    });
  });
}
