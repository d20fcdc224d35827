import type { Browser, Page } from '@playwright/test';
import { openUntilPlayable } from '@sixfold/e2e/support/bytes';
import { giveGames } from '@sixfold/e2e/support/games';
import { PHONE, slowDown } from '../shared/browser';
import { ratioFinding } from '../shared/report';
import { median } from '../shared/statistics';
import { kilobytes, type Measure } from './finding';

const SLOW_3G = { latencyMs: 400, bytesPerSecond: 50_000 };
/** The fewest there can be: the page, then the files that it names. */
const ROUND_TRIPS = 2;
const TRIALS = 5;
const PAST_GAMES = 5000;

async function medianOf(trial: () => Promise<number>): Promise<number> {
  const results: number[] = [];
  while (results.length < TRIALS) results.push(await trial());
  return median(results);
}

function bytesOnTheWire(page: Page, ms: number): Promise<number> {
  return page.evaluate((until) => {
    const entries = ['navigation', 'resource'].flatMap((type) =>
      performance.getEntriesByType(type),
    );
    return (entries as PerformanceResourceTiming[])
      .filter(({ responseEnd }) => responseEnd <= until)
      .reduce((sum, { transferSize }) => sum + transferSize, 0);
  }, ms);
}

async function slowPhone(browser: Browser): Promise<Page> {
  const page = await browser.newPage(PHONE);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: SLOW_3G.latencyMs,
    downloadThroughput: SLOW_3G.bytesPerSecond,
    uploadThroughput: SLOW_3G.bytesPerSecond,
  });
  await slowDown(page);
  return page;
}

export const measureColdStart: Measure = async (browser, url) => {
  let bytes = 0;
  const ms = await medianOf(async () => {
    const page = await slowPhone(browser);
    const playable = await openUntilPlayable(page, url);
    bytes = await bytesOnTheWire(page, playable);
    await page.close();
    return playable;
  });
  const needed = ROUND_TRIPS * SLOW_3G.latencyMs + (1000 * bytes) / SLOW_3G.bytesPerSecond;
  const of = `${Math.round(ms)} ms; ${kilobytes(bytes)} and ${ROUND_TRIPS} round trips need ${Math.round(needed)}`;
  return [ratioFinding('time to a playable board on slow 3G', ms / needed, 1.5, of)];
};

/** Goes through the importer, so the history is what the app itself would have written. */
async function addPastGames(page: Page): Promise<void> {
  const games = Array.from({ length: PAST_GAMES }, (_, index) => ({
    run: {
      rules: 1,
      game: { mode: 'counted', seed: `seed${index}` } as const,
      actions: '0>0 1>9 2>18 e',
    },
    playedAt: index * 1000,
  }));
  await giveGames(page, games);
}

export const measureLongHistory: Measure = async (browser, url) => {
  const context = await browser.newContext({ ...PHONE, baseURL: url, serviceWorkers: 'block' });
  async function start(): Promise<number> {
    const page = await context.newPage();
    return openUntilPlayable(page, url).finally(() => page.close());
  }

  await start();
  const withNone = await medianOf(start);
  const settings = await context.newPage();
  await addPastGames(settings);
  await settings.close();
  const withMany = await medianOf(start);
  await context.close();

  const of = `${Math.round(withMany)} ms, against ${Math.round(withNone)} with none`;
  return [ratioFinding(`start with ${PAST_GAMES} past games`, withMany / withNone, 1.5, of)];
};
