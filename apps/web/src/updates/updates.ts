import { signal } from '@preact/signals';
import { messageSW } from 'workbox-window/messageSW.js';
import { appRoot } from '../navigation/address';
import { writesHaveLanded } from '../storage/database';
import { everyTabIsQuiet, holdUpdatesDuringGames, thisTabIsQuiet } from './quiet-moment';
import { buildOnHost, hasReloadedFor, reloadOnceFor, runningBuild } from './reload';
import type { WorkerRequest } from './shell';

const CHECK_EVERY_MS = 60 * 60 * 1000;

/** Plain HTTP on a home network has no service workers. */
const isSupported = 'serviceWorker' in navigator && 'locks' in navigator;

export const offlineStatus = signal<'ready' | 'preparing' | 'impossible'>(
  isSupported ? 'preparing' : 'impossible',
);

function ask(worker: ServiceWorker, type: WorkerRequest['type']): Promise<string> {
  return messageSW(worker, { type }) as Promise<string>;
}

/** Resolves when `worker` is in none of `states`. */
function leaves(worker: ServiceWorker, ...states: ServiceWorkerState[]): Promise<void> {
  return new Promise((resolve) => {
    function look(): void {
      if (!states.includes(worker.state)) resolve();
    }
    worker.addEventListener('statechange', look);
    look();
  });
}

async function applyWhenQuiet({ installing, waiting }: ServiceWorkerRegistration): Promise<void> {
  const worker = installing ?? waiting;
  if (!worker) return;
  await leaves(worker, 'installing');
  await everyTabIsQuiet();
  if (worker.state !== 'installed' || hasReloadedFor(await ask(worker, 'BUILD'))) return;
  await ask(worker, 'SKIP_WAITING');
}

/** Whichever tab let a new version take over, each tab chooses its own moment to reload. */
async function followController(): Promise<void> {
  const { controller } = navigator.serviceWorker;
  if (!controller) return;
  offlineStatus.value = 'ready';

  const build = await ask(controller, 'BUILD');
  if (build === runningBuild) return void ask(controller, 'PAGE_STARTED');
  await thisTabIsQuiet();
  await writesHaveLanded();
  await thisTabIsQuiet();
  reloadOnceFor(build);
}

/**
 * Listens to the registration itself: workbox-window's `Workbox` reports an update differently
 * after the first minute, and stops listening after one such.
 */
async function register(): Promise<ServiceWorkerRegistration> {
  const registration = await navigator.serviceWorker.register(new URL('sw.js', appRoot));
  registration.onupdatefound = () => void applyWhenQuiet(registration);
  if (registration.active) offlineStatus.value = 'ready';
  void applyWhenQuiet(registration);
  return registration;
}

/** Registering again is free, and retries a first download that failed. */
async function lookForUpdate(): Promise<ServiceWorkerRegistration> {
  const registration = await register();
  if (!registration.installing) await registration.update();
  return registration;
}

export function keepUpToDate(): void {
  if (!isSupported) return;
  function look(): void {
    // Offline there is nothing to find, and the next look comes by itself.
    if (!document.hidden) lookForUpdate().catch(() => undefined);
  }

  holdUpdatesDuringGames();
  navigator.serviceWorker.addEventListener('controllerchange', () => void followController());
  void followController();
  document.addEventListener('visibilitychange', look);
  addEventListener('online', look);
  setInterval(look, CHECK_EVERY_MS);
  lookForUpdate().catch(() => undefined);
}

export type UpdateOutcome = 'updating' | 'upToDate' | 'offline' | 'failed';

async function updateWithNoWorker(): Promise<UpdateOutcome> {
  const build = await buildOnHost();
  if (build === undefined) return 'offline';
  if (build === runningBuild) return 'upToDate';
  location.reload();
  return 'updating';
}

/** "Check for updates": applies a new version at once. Games in other tabs play on in the old one. */
export async function updateNow(): Promise<UpdateOutcome> {
  if (!isSupported) return updateWithNoWorker();

  const checked = await lookForUpdate().catch(() => undefined);
  const registration = checked ?? (await navigator.serviceWorker.getRegistration());
  const worker = registration?.installing ?? registration?.waiting;
  if (!worker) return checked ? 'upToDate' : 'offline';

  await leaves(worker, 'installing');
  if (worker.state === 'redundant') return 'failed';
  const build = await ask(worker, 'SKIP_WAITING');
  if (build === runningBuild) return 'upToDate';

  await leaves(worker, 'installed', 'activating');
  location.reload();
  return 'updating';
}
