import { type Browser, chromium } from '@playwright/test';
import { findChromium } from '@sixfold/e2e/support/chromium';
import { startServer } from '@sixfold/e2e/support/server';

/** Runs `measure` with a real Chromium, and the built app on the real server at `url`. */
export async function withApp<Result>(
  measure: (browser: Browser, url: string) => Promise<Result>,
): Promise<Result> {
  const executablePath = findChromium();
  const server = await startServer();
  try {
    const browser = await chromium.launch({ executablePath, args: ['--disable-gpu'] });
    return await measure(browser, server.url).finally(() => browser.close());
  } finally {
    await server.remove();
  }
}
