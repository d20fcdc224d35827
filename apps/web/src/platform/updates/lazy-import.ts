// Every `import()` of the built app goes through this: see `build/lazy-imports.ts`. WebKit and
// Firefox never ask again for a module that once failed, so none is imported until it has arrived.

export const FILE_MISSING = 'sixfold:file-missing';

const TIMEOUT_MS = 30_000;

const downloads = new Map<string, Promise<void>>();

function applyStyles(href: string): Promise<unknown> {
  const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href });
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = (): void => {
      link.remove();
      reject(new Error(`Could not apply ${href}.`));
    };
    document.head.append(link);
  });
}

async function download(url: string): Promise<void> {
  if (document.querySelector(`[src$="${nameOf(url)}"], [href$="${nameOf(url)}"]`)) return;
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  // Some hosts, and hotel portals, answer for a missing file with a page.
  const isPage = response.headers.get('Content-Type')?.includes('html');
  if (!response.ok || isPage) throw new Error(`Could not download ${url}.`);
  await response.arrayBuffer();
  if (url.endsWith('.css')) await applyStyles(url);
}

function nameOf(url: string): string {
  return url.slice(url.lastIndexOf('/'));
}

function downloadOnce(url: string): Promise<void> {
  const begun =
    downloads.get(url) ??
    download(url).catch((error: unknown) => {
      downloads.delete(url);
      dispatchEvent(new Event(FILE_MISSING));
      throw error;
    });
  downloads.set(url, begun);
  return begun;
}

/** `files` are all that the module needs, from the address of the one that imports it. */
export async function lazyImport<Module>(
  load: () => Promise<Module>,
  files: readonly string[] = [],
  importer?: string,
): Promise<Module> {
  await Promise.all(files.map((file) => downloadOnce(new URL(file, importer).href)));
  return load();
}
