import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { findChromium } from './support/chromium';

export default defineConfig({
  testDir: 'tests',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: Math.max(2, Math.floor(availableParallelism() / 2)),
  reporter: 'list',
  // No test measures speed, so these only have to outlast a busy machine.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 60_000,
    viewport: { width: 390, height: 844 },
    locale: 'en-GB',
    timezoneId: 'Europe/Paris',
    // A test of animation or of offline play turns these back on with `test.use`.
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    launchOptions: { executablePath: findChromium(), args: ['--disable-gpu'] },
  },
});
