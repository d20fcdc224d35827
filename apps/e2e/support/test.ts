import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { test as base, expect } from '@playwright/test';
import { watch } from '../engines/chromium';
import { buildNextVersion } from './built-app';
import { startServer } from './server';

export { expect };

export const test = base.extend({
  /** A test that stops the server, or needs an empty database, sets this to true or to settings. */
  ownServer: [false, { option: true }],

  sharedServer: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern for dependencies.
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.remove();
    },
    { scope: 'worker' },
  ],

  async server({ ownServer, sharedServer }, use) {
    const server = ownServer ? await startServer({ ...ownServer }) : sharedServer;
    await use(server);
    if (ownServer) await server.remove();
  },

  /** The folder of the app's next version. */
  nextBuild: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern for dependencies.
    async ({}, use) => {
      const folder = mkdtempSync(path.join(tmpdir(), 'sixfold-next-'));
      await buildNextVersion(folder);
      await use(folder);
      rmSync(folder, { recursive: true });
    },
    { scope: 'worker', timeout: 240_000 },
  ],

  async baseURL({ server }, use) {
    await use(server.url);
  },

  async context({ context }, use) {
    const faults = watch(context);
    await use(context);
    expect(faults).toEqual([]);
  },

  /** Opens a page in a separate profile, as another device would. */
  async newDevice({ browser, baseURL }, use) {
    const devices = [];
    await use(async (options = {}) => {
      const context = await browser.newContext({ baseURL, ...options });
      devices.push({ context, faults: watch(context) });
      return context.newPage();
    });
    for (const { context } of devices) await context.close();
    expect(devices.flatMap(({ faults }) => faults)).toEqual([]);
  },
});

/** What a screen reader has been told, oldest first. */
export function announcements(page) {
  return page.locator('#app > [aria-live]');
}

export function button(page, name) {
  return page.getByRole('button', { name, exact: true });
}
