import { Argument, Command } from 'commander';
import { withApp } from '../shared/browser';
import { type Finding, hardwareLine, printFindings } from '../shared/report';
import { measureFrames } from './frames';
import { measureLateActions } from './late-actions';
import { longEndlessRun, measureReplays } from './replay-speed';

const PARTS = ['replays', 'actions', 'frames'];

async function run(parts: string[]): Promise<void> {
  const findings: Finding[] = [];
  if (parts.includes('replays') || parts.includes('actions')) {
    console.error('Playing a long game of Endless…');
    const long = longEndlessRun();
    if (parts.includes('replays')) findings.push(...measureReplays(long));
    if (parts.includes('actions')) {
      findings.push(...(await withApp((browser, url) => measureLateActions(browser, url, long))));
    }
  }
  if (parts.includes('frames')) findings.push(...(await withApp(measureFrames)));
  printFindings(findings);
  console.log(hardwareLine());
}

export const stacksCommand = new Command('stacks')
  .description('how fast Stacks replays, what a late action costs, and how smooth a cascade is')
  .addArgument(new Argument('[parts...]', 'what to measure').choices(PARTS).default(PARTS))
  .action(run);
