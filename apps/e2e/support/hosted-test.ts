import { startStaticHost } from './static-host';
import { test as base } from './test';

/** For tests of the app alone on a static host. Give addresses with no leading slash. */
export const onStaticHost = {
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern for dependencies.
  async host({}, use) {
    const host = await startStaticHost();
    await use(host);
    await host.stop();
  },

  async baseURL({ host }, use) {
    await use(host.url);
  },
};

export const test = base.extend({ ...onStaticHost, serviceWorkers: 'allow' });

export function untilReadyOffline(page) {
  return page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}
