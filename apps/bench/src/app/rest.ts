import type { Page } from '@playwright/test';
import { PHONE } from '../shared/browser';
import type { Finding } from '../shared/report';
import type { Measure } from './finding';
import { placeStacks } from './play';

/** Longer than a notice stays, or a sound's context waits before it suspends. */
const SETTLE_MS = 6000;
const WATCH_MS = 5000;

/** Runs in the page, before the app: counts every frame callback and timer that fires. */
const COUNT_WAKINGS = `
  window.wakings = 0;
  for (const name of ['requestAnimationFrame', 'requestIdleCallback', 'setTimeout', 'setInterval']) {
    const schedule = window[name];
    window[name] = (work, ...rest) => schedule((...args) => (wakings++, work(...args)), ...rest);
  }
  window.audio = [];
  window.AudioContext = class extends AudioContext {
    constructor(...args) { super(...args); audio.push(this); }
  };`;

const STILL_RUNNING = `[
  ...document.getAnimations().map((animation) => animation.playState),
  ...audio.map((context) => context.state),
].filter((state) => state === 'running').length`;

export function untilStill(page: Page): Promise<void> {
  return page.waitForTimeout(SETTLE_MS);
}

async function watch(page: Page, what: string): Promise<Finding> {
  let requests = 0;
  await untilStill(page);
  page.on('request', () => requests++);
  await page.evaluate('wakings = 0');
  await page.waitForTimeout(WATCH_MS);
  const wakings = await page.evaluate<number>('wakings');
  const running = await page.evaluate<number>(STILL_RUNNING);
  return {
    measure: `work at rest: ${what}`,
    found: `${wakings} callbacks, ${requests} requests, ${running} animations or sounds`,
    target: 'none',
    met: wakings + requests + running === 0,
  };
}

async function moveInCheckers(page: Page): Promise<void> {
  await page.getByRole('button', { name: /^Row 14, hole 1\b/ }).click();
  await page.getByRole('button', { name: /^Row 13, hole 6\b/ }).click();
}

const SCENES: Record<string, ((page: Page) => Promise<void>) | undefined> = {
  '/': undefined,
  '/stacks/endless': async (page) => {
    // Sound starts only after a real gesture.
    await page.getByRole('heading', { level: 1 }).click();
    await placeStacks(page, 12);
  },
  '/checkers': moveInCheckers,
  '/leaderboards': undefined,
};

export const measureRest: Measure = async (browser, url) => {
  const findings: Finding[] = [];
  for (const [address, play] of Object.entries(SCENES)) {
    const page = await browser.newPage(PHONE);
    await page.addInitScript(COUNT_WAKINGS);
    await page.goto(url + address);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    await play?.(page);
    findings.push(await watch(page, address));
    await page.close();
  }
  return findings;
};
