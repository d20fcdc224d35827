// Photographs the built app in mid-game, for the manifest.
import path from 'node:path';
import { chromium } from '@playwright/test';
import { applyAction, moveName, seatsFor, startMatch } from '@sixfold/engine/checkers';
import { bestMove } from '@sixfold/players/checkers';
import { autoplay } from '@sixfold/players/stacks';
import { findChromium } from '../support/chromium';
import { startServer } from '../support/server';

const SCREENSHOTS = path.resolve(import.meta.dirname, '../../web/public/screenshots');
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 };
const SHOTS = {
  'stacks-narrow': { address: '/stacks/endless', ...PHONE },
  'checkers-narrow': { address: '/checkers', ...PHONE },
  'checkers-wide': { address: '/checkers', viewport: { width: 1440, height: 900 } },
};
const CHECKERS_ROUNDS = 9;
const STACKS_PLACED = 36;

function checkersRun() {
  let match = startMatch({ seats: seatsFor(6, 1), level: 'medium', seed: 'picture' });
  for (let seed = 0; seed < 6 * CHECKERS_ROUNDS; seed++) {
    const move = bestMove(match.position, {
      level: 'medium',
      ms: 100,
      seed,
      now: () => performance.now(),
    });
    match = applyAction(match, moveName(move)).state;
  }
  return match.run;
}

function stacksRun() {
  const options = { player: 'casual', seed: 1, maxStacks: STACKS_PLACED };
  const run = autoplay({ mode: 'endless', seed: 'picture' }, options);
  return { ...run, actions: run.actions.replace(/ e$/, '') };
}

function inProgress(kind, slot, run) {
  const playedAt = new Date().toISOString();
  return { kind, run, playedAt, ranked: true, inProgress: { slot, msPlayed: 0, extra: {} } };
}

const games = [
  inProgress('checkers', 'checkers', checkersRun()),
  inProgress('stacks', 'stacks/endless', stacksRun()),
];
const buffer = Buffer.from(
  JSON.stringify({ format: 'sixfold-export', version: 1, settings: {}, games }),
);

const server = await startServer();
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  for (const [name, { address, ...device }] of Object.entries(SHOTS)) {
    const page = await browser.newPage({
      ...device,
      locale: 'en',
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
    });
    await page.goto(`${server.url}/settings`);
    await page
      .locator('[type=file]')
      .setInputFiles({ name: 'games.json', mimeType: 'text/json', buffer });
    await page.getByText('2 games added').waitFor();
    await page.goto(server.url + address);
    await page.getByRole('button', { name: /^Row / }).first().waitFor();
    await page.screenshot({ path: path.join(SCREENSHOTS, `${name}.jpg`), quality: 80 });
  }
} finally {
  await browser.close();
  await server.remove();
}
