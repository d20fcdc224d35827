import type { Browser, Page } from '@playwright/test';
import { carryOn } from '@sixfold/e2e/support/games';
import { turnsOf } from '@sixfold/e2e/support/long-cascade';
import { bestBy, range } from '@sixfold/engine';
import type { Run } from '@sixfold/engine/stacks';
import { autoplay } from '@sixfold/players/stacks';
import { PHONE, slowDown } from '../shared/browser';
import type { Finding } from '../shared/report';
import { median } from '../shared/statistics';

/** A level on the large board, with a target that leaves time to fill it. */
const LARGE_LEVEL = 100;
const GAMES_SEARCHED = 6;
const ROUNDS = 5;
const SETTLING_MS = 1500;
const LEAST_SHARE = 0.9;
const LONGEST_FRAME_MS = 50;

interface Cascade {
  readonly before: Run;
  readonly action: string;
  readonly combo: number;
  /** The game's, after it. */
  readonly points: number;
}

interface Frames {
  readonly count: number;
  readonly ms: number;
  readonly longestMs: number;
}

/** Its count is a share of a trivial animation's. */
type Round = Frames;

/** The longest cascade in a few of the best player's games, the last move of each aside. */
function longCascade(): Cascade {
  const cascades = range(GAMES_SEARCHED).flatMap((game) => {
    const level = { mode: 'level', level: LARGE_LEVEL, seed: `frames${game}` } as const;
    const run = autoplay(level, { player: 'best' });
    return turnsOf(run).map(({ before, action, events, after }) => ({
      before,
      action,
      points: after.points,
      combo: events.filter(({ type }) => type === 'merge' || type === 'collect').length,
    }));
  });
  return bestBy(cascades, [({ combo }) => combo]);
}

/** Runs in the page: counts frames from `start` for as long as `isMoving(ms)`. */
const COUNT_FRAMES = `(start, isMoving) => new Promise((resolve) => requestAnimationFrame((first) => {
  const frames = { count: 0, ms: 0, longestMs: 0 };
  function count(now) {
    frames.count++;
    frames.longestMs = Math.max(frames.longestMs, now - first - frames.ms);
    frames.ms = now - first;
    if (isMoving(frames.ms)) requestAnimationFrame(count);
    else resolve(frames);
  }
  requestAnimationFrame(count);
  start();
}))`;

/** From the press that places the stack, until the score is paid and the last particle has gone. */
function framesOfCascade(page: Page, { action, points }: Cascade): Promise<Frames> {
  const [, cell] = action.split('>');
  return page.evaluate(`{
    const shown = document.querySelector('.gauge dd');
    const skies = document.getElementsByClassName('sky');
    (${COUNT_FRAMES})(
      () => document.querySelector('[data-cell="${cell ?? ''}"]').click(),
      () => shown.textContent !== '${points.toLocaleString('en')}' || skies.length > 0,
    );
  }`);
}

function framesOfTrivialAnimation(page: Page, ms: number): Promise<Frames> {
  return page.evaluate(`(${COUNT_FRAMES})(
    () => document.querySelector('h1').animate({ translate: ['0', '20px'] }, ${ms}),
    (ms) => ms < ${ms},
  )`);
}

async function round(browser: Browser, url: string, cascade: Cascade): Promise<Round> {
  const page = await browser.newPage({ ...PHONE, baseURL: url, serviceWorkers: 'block' });
  await carryOn(page, cascade.before);
  await slowDown(page);
  await page.locator('.hand button').nth(Number.parseInt(cascade.action)).click();
  await page.waitForTimeout(SETTLING_MS);
  const real = await framesOfCascade(page, cascade);
  await page.waitForTimeout(SETTLING_MS);
  const trivial = await framesOfTrivialAnimation(page, real.ms);
  await page.close();
  return { ...real, count: real.count / trivial.count };
}

export async function measureFrames(browser: Browser, url: string): Promise<Finding[]> {
  const cascade = longCascade();
  const rounds: Round[] = [];
  while (rounds.length < ROUNDS) rounds.push(await round(browser, url, cascade));
  const middle = (figure: keyof Round): number => median(rounds.map((each) => each[figure]));

  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const length = `a combo of ${cascade.combo}, ${(middle('ms') / 1000).toFixed(1)} s`;
  const longest = rounds.map(({ longestMs }) => Math.round(longestMs));
  return [
    {
      measure: "frames that the page's own thread kept up with",
      found: `${percent(middle('count'))} (${length})`,
      target: `${100 * LEAST_SHARE}%`,
      met: middle('count') >= LEAST_SHARE,
    },
    {
      measure: 'the longest of those frames',
      found: `${median(longest)} ms (${Math.min(...longest)} to ${Math.max(...longest)} by round)`,
      target: `${LONGEST_FRAME_MS} ms`,
      met: median(longest) <= LONGEST_FRAME_MS,
    },
  ];
}
