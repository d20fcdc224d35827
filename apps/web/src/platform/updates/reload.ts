import { appRoot } from '../navigation/address';
import { isOccupied } from '../ui/occupation';
import { FILE_MISSING } from './lazy-import';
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

const ANSWER_WITHIN_MS = 10_000;

export type Host = { build: string } | { fault: 'offline' | 'unreachable' | 'serverDown' };

/** The build that a reload would bring, or why there is no telling. */
export async function askHost(): Promise<Host> {
  try {
    const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
    // Through the cache, this would queue behind an earlier request that hangs.
    const response = await fetch(appRoot, { cache: 'no-store', signal });
    if (!response.ok) return { fault: 'serverDown' };
    const build = buildOf(await response.text());
    return build === undefined ? { fault: 'unreachable' } : { build };
  } catch {
    return { fault: navigator.onLine ? 'unreachable' : 'offline' };
  }
}

/** For a game that cannot go on without a file that its version has lost. It is saved, and resumes. */
export async function reloadIfOutlived(): Promise<void> {
  const host = await askHost();
  const isOutlived = 'build' in host && host.build !== runningBuild;
  if (isOutlived) reloadOnceFor(host.build);
}

/** A page that has outlived its version asks for files that are gone; the new version has its own. */
export function recoverFromMissingFiles(): void {
  addEventListener(FILE_MISSING, () => {
    void askHost().then((host) => {
      const isBusy = isOccupied('playing', 'working', 'watching');
      if ('build' in host && !isBusy) reloadOnceFor(host.build);
    });
  });
}
