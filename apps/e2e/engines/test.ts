import { expect, test as base } from '../support/test';
import type { Browser, Device } from './engine';
import { ENGINES } from './index';

/** A test that runs in each engine. Its pages offer what `page.ts` and `locator.ts` do. */
export const test = base.extend({
  /** This worker's browsers, by the habits that they were launched with. */
  browsers: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern for dependencies.
    async ({}, use) => {
      const browsers = new Map<string, Browser>();
      await use(browsers);
      for (const browser of browsers.values()) await browser.close();
    },
    { scope: 'worker', timeout: 120_000 },
  ],

  async newDevice({ browsers, reducedMotion, serviceWorkers, baseURL }, use, info) {
    const key = `${reducedMotion} ${serviceWorkers}`;
    if (!browsers.has(key)) {
      browsers.set(key, await ENGINES[info.project.name].launch({ reducedMotion, serviceWorkers }));
    }
    const devices: Device[] = [];
    const pages = [];
    await use(async () => {
      const device = await browsers.get(key).newDevice(baseURL);
      devices.push(device);
      async function newPage() {
        pages.push(await device.newPage());
        return pages.at(-1);
      }
      return { newPage };
    });

    if (info.status !== info.expectedStatus) {
      const path = info.outputPath('last-page.png');
      await pages.at(-1)?.screenshot({ path }).catch(console.warn);
    }
    const faults = devices.flatMap((device) => device.faults);
    for (const device of devices) await device.close();
    expect(faults).toEqual([]);
  },

  async page({ newDevice }, use) {
    await use(await (await newDevice()).newPage());
  },
});
