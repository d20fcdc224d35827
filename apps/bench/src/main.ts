import { Command } from 'commander';

const program = new Command('npm run bench --').description(
  'Measures Sixfold. Speed and memory are given as ratios to a baseline in the same run.',
);

await program.parseAsync();
