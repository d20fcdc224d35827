import { Argument, Command } from 'commander';
import { withApp } from '../shared/browser';
import { type Finding, hardwareLine, printFindings } from '../shared/report';
import { measureBytes } from './bytes';
import { measureMemory } from './memory';
import { measureRest } from './rest';
import { measureColdStart, measureLongHistory } from './start';

const MEASURES = {
  bytes: measureBytes,
  start: measureColdStart,
  history: measureLongHistory,
  rest: measureRest,
  memory: measureMemory,
};
type Part = keyof typeof MEASURES;
const PARTS = Object.keys(MEASURES) as Part[];

async function run(parts: Part[]): Promise<void> {
  const findings: Finding[] = [];
  await withApp(async (browser, url) => {
    console.log(`${hardwareLine()}, Chromium ${browser.version()}`);
    for (const part of parts) {
      console.error(`Measuring: ${part}`);
      findings.push(...(await MEASURES[part](browser, url)));
    }
  });
  printFindings(findings);
}

export const appCommand = new Command('app')
  .description('Bytes, start-up time, work at rest and memory of the built app, in Chromium')
  .addArgument(new Argument('[parts...]', 'what to measure').choices(PARTS).default(PARTS))
  .action(run);
