import { type Browser, chromium, type Page } from '@playwright/test';
import { chromiumOptions } from '@sixfold/e2e/engines/chromium';
import { startServer } from '@sixfold/e2e/support/server';

export const PHONE = { viewport: { width: 390, height: 844 }, locale: 'en-GB' };

const PROCESSOR_SLOWDOWN = 4;

export async function slowDown(page: Page): Promise<void> {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: PROCESSOR_SLOWDOWN });
}

/** Runs `measure` with a real Chromium, and the built app on the real server at `url`. */
export async function withApp<Result>(
  measure: (browser: Browser, url: string) => Promise<Result>,
): Promise<Result> {
  const options = chromiumOptions();
  const server = await startServer();
  try {
    const browser = await chromium.launch(options);
    return await measure(browser, server.url).finally(() => browser.close());
  } finally {
    await server.remove();
  }
}
