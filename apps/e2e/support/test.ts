import { test as base, expect } from '@playwright/test';
import { startServer } from './server';

export { expect };

/** Fails a test in which the app threw, or asked any other host for anything. */
function watch(context) {
  const faults = [];
  context.on('weberror', (fault) => faults.push(fault.error().stack));
  context.on('request', (request) => {
    const { protocol, hostname } = new URL(request.url());
    if (protocol.startsWith('http') && hostname !== '127.0.0.1') faults.push(request.url());
  });
  return faults;
}

export const test = base.extend({
  /** A test that stops the server, or needs an empty database, sets this with `test.use`. */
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
    const server = ownServer ? await startServer() : sharedServer;
    await use(server);
    if (ownServer) await server.remove();
  },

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
