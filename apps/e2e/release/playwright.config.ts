import { defineConfig } from '@playwright/test';
import everyday from '../playwright.config';

if (!process.env.RELEASE) throw new Error('Run these with "npm run check -- release".');

export default defineConfig({
  ...everyday,
  reporter: 'list',
  outputDir: '../test-results',
  use: { ...everyday.use, serviceWorkers: 'allow' },
  projects: [{ name: 'release', testDir: '.' }],
});
