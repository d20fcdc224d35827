// Workbox's precaching deletes the old version as the new one takes over, which would break a game
// that is still being played on it in another tab. Here each version has a cache of its own.
import { pageAt } from '../src/platform/navigation/pages';
import { buildOf, type WorkerRequest, withBase } from '../src/platform/updates/shell';

interface Listed {
  url: string;
  /** None where the name holds a hash of the contents. */
  revision: string | null;
}
declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: Listed[] };

const FILES = self.__WB_MANIFEST;
const SHELL = 'index.html';
/** An install that hangs would hold up every later one. */
const DOWNLOAD_WITHIN_MS = 120_000;
const { scope } = self.registration;
const CACHE_PREFIX = `sixfold ${scope} `;
const CACHE = CACHE_PREFIX + String(FILES.find(({ url }) => url === SHELL)?.revision);

async function download({ url, revision }: Listed): Promise<Response> {
  const kept = revision === null ? await caches.match(url) : undefined;
  if (kept) return kept;

  const cache = revision === null ? 'default' : 'no-cache';
  const response = await fetch(url, { cache, signal: AbortSignal.timeout(DOWNLOAD_WITHIN_MS) });
  // Some hosts, and hotel portals, answer for a missing file with a page.
  const isPage = response.headers.get('Content-Type')?.includes('html') ?? false;
  if (!response.ok || isPage !== (url === SHELL)) throw new Error(`Could not download ${url}.`);
  return response;
}

/** If any file fails, the browser discards this worker and the old version stays in charge. */
async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  const store = async (file: Listed): Promise<void> => cache.put(file.url, await download(file));
  // The page comes last, so that having it means having everything.
  await Promise.all(FILES.filter(({ url }) => url !== SHELL).map(store));
  await Promise.all(FILES.filter(({ url }) => url === SHELL).map(store));
}

/**
 * A browser may empty the cache and keep the worker, as WebKit does on leaving the site in a private
 * window. That cache then takes nothing back, so it is made anew.
 */
function reinstallIfEmptied(): Promise<unknown> {
  return navigator.locks.request(CACHE, async () => {
    if (await ownCopy(SHELL)) return;
    await caches.delete(CACHE);
    await install();
  });
}

/** A page that has just started runs this version. If it is alone, nobody needs another. */
async function dropOtherVersions(): Promise<void> {
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const names = await caches.keys();
  if (windows.length > 1 || self.registration.installing || self.registration.waiting) return;
  const others = names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

function ownCopy(url: string): Promise<Response | undefined> {
  return caches.match(url, { cacheName: CACHE, ignoreVary: true });
}

async function shell(request: Request): Promise<Response> {
  const page = await ownCopy(SHELL);
  if (!page) return fetch(request);
  // The headers carry the content security policy.
  const headers = new Headers(page.headers);
  headers.delete('Content-Length');
  headers.delete('Content-Encoding');
  return new Response(withBase(await page.text(), new URL(scope).pathname), { headers });
}

async function file(request: Request): Promise<Response> {
  const kept = (await ownCopy(request.url)) ?? (await caches.match(request, { ignoreVary: true }));
  return kept ?? fetch(request);
}

async function answer({ data, ports }: ExtendableMessageEvent): Promise<void> {
  const { type } = data as WorkerRequest;
  if (type === 'BUILD') await reinstallIfEmptied().catch(() => undefined);
  if (type === 'SKIP_WAITING') await self.skipWaiting();
  if (type === 'PAGE_STARTED') await dropOtherVersions();
  const page = await ownCopy(SHELL);
  ports[0]?.postMessage(buildOf((await page?.text()) ?? ''));
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => event.waitUntil(answer(event)));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, '');
  if (/^api(\/|$)/.test(path)) return;

  if (request.mode !== 'navigate') event.respondWith(file(request));
  else if (pageAt(path)) event.respondWith(shell(request));
  else event.respondWith(fetch(request).catch(() => shell(request)));
});
