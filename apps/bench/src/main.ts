import { Command } from 'commander';
import { appCommand } from './app/command';
import { levelsCommand } from './levels/command';
import { serverCommand } from './server/command';
import { stacksCommand } from './stacks/command';

const program = new Command('npm run bench --').description(
  'Measures Sixfold. Speed and memory are given as ratios to a baseline in the same run.',
);

program.addCommand(appCommand);
program.addCommand(levelsCommand);
program.addCommand(serverCommand);
program.addCommand(stacksCommand);

await program.parseAsync();
