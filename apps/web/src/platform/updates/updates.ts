import { signal } from '@preact/signals';
import { messageSW } from 'workbox-window/messageSW.js';
import { onThaw } from '../browser/frozen-page';
import { onReturn } from '../browser/on-return';
import { sleep } from '../browser/sleep';
import { address, appRoot } from '../navigation/address';
import { everyTabIsQuiet, holdUpdatesWhileBusy, thisTabIsQuiet } from './quiet-moment';
import { askHost, hasReloadedFor, reloadOnceFor, runningBuild } from './reload';
import type { WorkerRequest } from './shell';

const CHECK_EVERY_MS = 60 * 60 * 1000;
const UPDATE_WITHIN_MS = 30_000;

/** Plain HTTP on a home network has no service workers. */
const isSupported = 'serviceWorker' in navigator && 'locks' in navigator;

export const offlineStatus = signal<'ready' | 'preparing' | 'impossible'>(
  isSupported ? 'preparing' : 'impossible',
);

/** Resolves to the worker's build, or to nothing if it has lost its files and cannot get them back. */
function ask(worker: ServiceWorker, type: WorkerRequest['type']): Promise<string | undefined> {
  return messageSW(worker, { type }) as Promise<string | undefined>;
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
  const build = worker.state === 'installed' ? await ask(worker, 'BUILD') : undefined;
  if (build !== undefined && !hasReloadedFor(build)) await ask(worker, 'SKIP_WAITING');
}

/** Whichever tab let a new version take over, each tab chooses its own moment to reload. */
async function followController(): Promise<void> {
  const { controller } = navigator.serviceWorker;
  if (!controller) return;

  const build = await ask(controller, 'BUILD');
  offlineStatus.value = build === undefined ? 'preparing' : 'ready';
  if (build === undefined) return;
  if (build === runningBuild) return void ask(controller, 'PAGE_STARTED');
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
  // After a forced reload the page has no controller, though the app is stored.
  if (registration.active && !navigator.serviceWorker.controller) offlineStatus.value = 'ready';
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
    if (document.hidden) return;
    lookForUpdate().catch(() => undefined);
    if (offlineStatus.peek() === 'preparing') void followController();
  }

  holdUpdatesWhileBusy();
  navigator.serviceWorker.addEventListener('controllerchange', () => void followController());
  void followController();
  // A frozen page was not told if a new version took over.
  onThaw(() => void followController());
  onReturn(look);
  // A first download that failed does not wait for the hour.
  address.subscribe(() => offlineStatus.peek() === 'preparing' && look());
  setInterval(look, CHECK_EVERY_MS);
  lookForUpdate().catch(() => undefined);
}

export type UpdateOutcome =
  'updating' | 'upToDate' | 'offline' | 'unreachable' | 'serverDown' | 'failed' | 'slow';

async function takeOver(worker: ServiceWorker): Promise<UpdateOutcome> {
  await leaves(worker, 'installing');
  if (worker.state === 'redundant') return 'failed';
  if ((await ask(worker, 'SKIP_WAITING')) === runningBuild) return 'upToDate';
  await leaves(worker, 'installed', 'activating');
  return 'updating';
}

async function fetchUpdate(): Promise<UpdateOutcome> {
  // The browser's own check does not say why it failed, and has no time limit.
  const host = await askHost();
  if ('fault' in host) {
    const known = isSupported ? await navigator.serviceWorker.getRegistration() : undefined;
    return known?.waiting ? takeOver(known.waiting) : host.fault;
  }

  const registration = isSupported ? await lookForUpdate() : undefined;
  const worker = registration?.installing ?? registration?.waiting;
  if (worker) return takeOver(worker);
  return host.build === runningBuild ? 'upToDate' : 'updating';
}

/**
 * "Check for updates": applies a new version at once. Games in other tabs play on in the old one.
 * One that comes too slowly is applied later, like any other.
 */
export async function updateNow(): Promise<UpdateOutcome> {
  const outcome = await Promise.race([
    fetchUpdate().catch((): UpdateOutcome => 'failed'),
    sleep(UPDATE_WITHIN_MS).then((): UpdateOutcome => 'slow'),
  ]);
  if (outcome === 'updating') location.reload();
  return outcome;
}
