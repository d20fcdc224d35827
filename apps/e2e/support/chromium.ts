import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];

const USUAL_PLACES = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

const HOW_TO_GET_ONE = `The browser tests need Chromium, and none was found. Do one of these:
  sudo apt-get install chromium       (Debian)
  npm run pnpm -- --filter @sixfold/e2e exec playwright install chromium
  set CHROMIUM_PATH to the program of a Chromium or Chrome that you have`;

export function findChromium() {
  const setting = process.env.CHROMIUM_PATH;
  if (setting && !existsSync(setting))
    throw new Error(`CHROMIUM_PATH is ${setting}, which does not exist.`);
  if (setting) return setting;

  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const found = [...onPath, ...USUAL_PLACES, chromium.executablePath()].find(existsSync);
  if (!found) throw new Error(HOW_TO_GET_ONE);
  return found;
}
