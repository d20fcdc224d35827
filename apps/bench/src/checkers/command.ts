import { Argument, Command } from 'commander';
import { count } from '../shared/options';
import { hardwareLine, printFindings } from '../shared/report';
import { alone } from './alone';
import { conduct } from './conduct';
import { limits } from './limits';
import {
  againstBaseline,
  againstLevelBelow,
  againstShuffler,
  amongGreedyPlayers,
} from './strength';

const MEASURES = {
  limits,
  baseline: againstBaseline,
  levels: againstLevelBelow,
  crowds: amongGreedyPlayers,
  conduct,
  shuffler: againstShuffler,
  alone,
};
type Part = keyof typeof MEASURES;
const PARTS = Object.keys(MEASURES) as Part[];

export const checkersCommand = new Command('checkers')
  .description('how well the computer plays Chinese Checkers, by seeded matches')
  .addArgument(new Argument('[parts...]', 'what to measure').choices(PARTS).default(PARTS))
  .option('--games <games>', 'for each match', count, 100)
  .action((parts: Part[], { games }: { games: number }) => {
    printFindings(parts.flatMap((part) => MEASURES[part](games)));
    console.log(`Intervals are 95%. ${hardwareLine()}`);
  });
