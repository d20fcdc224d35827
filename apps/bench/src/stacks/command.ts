import { Command } from 'commander';
import { hardwareLine } from '../shared/report';
import { longEndlessRun, reportReplaySpeed } from './replay-speed';

export const stacksCommand = new Command('stacks')
  .description('how fast Stacks runs replay')
  .action(() => {
    console.log(`${hardwareLine()}\nPlaying a long game of Endless…`);
    reportReplaySpeed(longEndlessRun());
  });
