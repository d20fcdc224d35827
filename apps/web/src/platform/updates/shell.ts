// What the build, the service worker and the page agree on. Installed apps rely on it.

/** The service worker answers every request with the id of its build. */
export interface WorkerRequest {
  readonly type: 'BUILD' | 'SKIP_WAITING' | 'PAGE_STARTED';
}

export function withBase(html: string, base: string): string {
  return html.replace(/<base href="[^"]*"/, () => `<base href="${base}"`);
}

export function buildOf(html: string): string | undefined {
  return /<meta name="build" content="(\w+)"/.exec(html)?.[1];
}
