import type { CDPSession } from '@playwright/test';
import { openUntilPlayable } from '@sixfold/e2e/support/bytes';
import { PHONE } from '../shared/browser';
import { startProgress } from '../shared/progress';
import { ratioFinding } from '../shared/report';
import type { Measure } from './finding';
import { placeStacks } from './play';
import { untilStill } from './rest';

const EARLY = 200;
const LATE = 2000;

/** The script's heap and the document's, after collecting garbage. */
async function megabytesInUse(devTools: CDPSession): Promise<number> {
  await devTools.send('HeapProfiler.collectGarbage');
  await devTools.send('HeapProfiler.collectGarbage');
  const { usedSize, embedderHeapUsedSize } = await devTools.send('Runtime.getHeapUsage');
  return (usedSize + embedderHeapUsedSize) / 1e6;
}

export const measureMemory: Measure = async (browser, url) => {
  const page = await browser.newPage(PHONE);
  const devTools = await page.context().newCDPSession(page);
  await openUntilPlayable(page, url);
  const progress = startProgress('stacks', LATE);

  async function afterPlacing(count: number): Promise<number> {
    await placeStacks(page, count, () => progress.tick());
    await untilStill(page);
    return megabytesInUse(devTools);
  }
  const early = await afterPlacing(EARLY);
  const late = await afterPlacing(LATE - EARLY);
  progress.stop();
  await page.close();

  const of = `${late.toFixed(1)} MB, against ${early.toFixed(1)} after ${EARLY}`;
  return [ratioFinding(`memory after ${LATE} stacks`, late / early, 1.2, of)];
};
