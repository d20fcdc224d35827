import type { Browser, Page } from '@playwright/test';
import { carryOn } from '@sixfold/e2e/support/games';
import { bestBy, range } from '@sixfold/engine';
import { actionsOf, formatAction, replaySteps, type Run } from '@sixfold/engine/stacks';
import { autoplay } from '@sixfold/players/stacks';
import { PHONE, slowDown } from '../shared/browser';
import type { Finding } from '../shared/report';
import { median } from '../shared/statistics';

/** A level on the large board, with a target that leaves time to fill it. */
const LARGE_LEVEL = 100;
const GAMES_SEARCHED = 6;
const ROUNDS = 5;
const LEAST_SHARE = 0.95;

interface Cascade {
  readonly before: Run;
  readonly action: string;
  readonly combo: number;
}

interface Frames {
  readonly count: number;
  readonly ms: number;
  readonly longestMs: number;
}

/** The longest cascade in a few of the best player's games, the last move of each aside. */
function longCascade(): Cascade {
  const cascades = range(GAMES_SEARCHED).flatMap((game) => {
    const level = { mode: 'level', level: LARGE_LEVEL, seed: `frames${game}` } as const;
    const run = autoplay(level, { player: 'best' });
    const actions = actionsOf(run).map(formatAction);
    return [...replaySteps(run)].slice(1, -1).map(({ events }, index) => ({
      before: { ...run, actions: actions.slice(0, index).join(' ') },
      action: actions[index] ?? '',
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

/** From the press that places the stack, until the last burst has gone. */
async function framesOfCascade(page: Page, { action }: Cascade): Promise<Frames> {
  const [slot, cell] = action.split('>');
  await page.locator('.hand button').nth(Number(slot)).click();
  await page.waitForTimeout(1000);
  return page.evaluate(`(() => {
    let lastSeen = 0;
    return (${COUNT_FRAMES})(
      () => document.querySelector('[data-cell="${cell ?? ''}"]').click(),
      (ms) => {
        if (document.querySelector('.flight, .burst')) lastSeen = ms;
        return ms - lastSeen < 400;
      },
    );
  })()`);
}

function framesOfTrivialAnimation(page: Page, ms: number): Promise<Frames> {
  return page.evaluate(`(${COUNT_FRAMES})(
    () => document.querySelector('h1').animate({ translate: ['0', '20px'] }, ${ms}),
    (ms) => ms < ${ms},
  )`);
}

export async function measureFrames(browser: Browser, url: string): Promise<Finding[]> {
  const cascade = longCascade();
  const rounds: { share: number; longestMs: number; ms: number }[] = [];
  while (rounds.length < ROUNDS) {
    const page = await browser.newPage({ ...PHONE, baseURL: url, serviceWorkers: 'block' });
    await carryOn(page, cascade.before);
    await slowDown(page);
    const { count, ms, longestMs } = await framesOfCascade(page, cascade);
    const trivial = await framesOfTrivialAnimation(page, ms);
    rounds.push({ share: count / ms / (trivial.count / trivial.ms), longestMs, ms });
    await page.close();
  }

  const middle = (figure: 'share' | 'longestMs' | 'ms'): number =>
    median(rounds.map((round) => round[figure]));
  const seconds = (middle('ms') / 1000).toFixed(1);
  return [
    {
      measure: `frames of a combo of ${cascade.combo} (${seconds} s) on the large board`,
      found: `${(100 * middle('share')).toFixed(1)}%, the longest ${Math.round(middle('longestMs'))} ms`,
      target: `${100 * LEAST_SHARE}%`,
      met: middle('share') >= LEAST_SHARE,
    },
  ];
}
