import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { BUILT_APP } from './built-app';
import { startStaticHost } from './static-host';
import { test as base } from './test';

export const NEXT_VERSION = '99.0.0';

/** Tests of the app alone on a static host. Give addresses with no leading slash. */
export const test = base.extend({
  serviceWorkers: 'allow',

  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern for dependencies.
  async host({}, use) {
    const host = await startStaticHost();
    await use(host);
    await host.stop();
  },

  async baseURL({ host }, use) {
    await use(host.url);
  },

  /** The folder of a second real build, whose scripts have other names. */
  nextBuild: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern for dependencies.
    async ({}, use) => {
      const folder = mkdtempSync(path.join(tmpdir(), 'sixfold-next-'));
      const app = path.dirname(BUILT_APP);
      const vite = path.join(app, 'node_modules/vite/bin/vite.js');
      await promisify(execFile)(process.execPath, [vite, 'build', '--outDir', folder], {
        cwd: app,
        env: { ...process.env, NODE_ENV: 'production', SIXFOLD_VERSION: NEXT_VERSION },
      });
      await use(folder);
      rmSync(folder, { recursive: true });
    },
    { scope: 'worker', timeout: 240_000 },
  ],
});

export function untilReadyOffline(page) {
  return page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}
