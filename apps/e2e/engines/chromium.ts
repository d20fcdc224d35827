import { type BrowserContext, chromium as playwrightChromium, type Page } from '@playwright/test';
import { type Engine, type Finger, PHONE } from './engine';
import { findProgram } from './find-program';

const HOW_TO_GET_ONE = `Do one of these:
  sudo apt-get install chromium       (Debian)
  npm run pnpm -- --filter @sixfold/e2e exec playwright install chromium
  set CHROMIUM_PATH to the program of a Chromium or Chrome that you have`;

const findChromium = () =>
  findProgram({
    setting: 'CHROMIUM_PATH',
    names: ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'],
    usualPlaces: [
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
      playwrightChromium.executablePath(),
    ],
  });

/** Most tests and every benchmark run in Chromium alone, so nothing goes on without it. */
export function chromiumOptions() {
  const executablePath = findChromium();
  if (!executablePath)
    throw new Error(`This needs Chromium, and none was found. ${HOW_TO_GET_ONE}`);
  return { executablePath, args: ['--disable-gpu'] };
}

/** The headless shell is Chromium with no window to set up, and takes a third less time a test. */
export function chromiumOptionsForTests() {
  const shell = findProgram({ setting: 'CHROMIUM_PATH', names: ['chromium-headless-shell'] });
  return { ...chromiumOptions(), ...(shell && { executablePath: shell }) };
}

/** Collects what the app throws, and what it asks of any other host. */
export function watch(context: BrowserContext) {
  const faults: string[] = [];
  context.on('weberror', (fault) => faults.push(String(fault.error().stack)));
  context.on('request', (request) => {
    const { protocol, hostname } = new URL(request.url());
    // A test that leaves for another site goes to this machine by its other name.
    const isOurs =
      hostname === '127.0.0.1' || (hostname === 'localhost' && request.isNavigationRequest());
    if (protocol.startsWith('http') && !isOurs) faults.push(request.url());
  });
  return faults;
}

async function fingerOn(page: Page): Promise<Finger> {
  const browser = await page.context().newCDPSession(page);
  return {
    down: (at) =>
      browser.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [at] }),
    move: (to) =>
      browser.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] }),
    up: () => browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }),
  };
}

export const chromium: Engine = {
  isInstalled: () => findChromium() !== undefined,
  howToInstall: HOW_TO_GET_ONE,

  async launch(habits) {
    const browser = await playwrightChromium.launch(chromiumOptionsForTests());
    async function newDevice(baseURL: string) {
      const context = await browser.newContext({
        ...habits,
        baseURL,
        viewport: PHONE,
        hasTouch: true,
      });
      async function newPage() {
        const page = await context.newPage();
        return Object.assign(page, { finger: await fingerOn(page) });
      }
      return { newPage, faults: watch(context), close: () => context.close() };
    }
    return { newDevice, close: () => browser.close() };
  },
};
