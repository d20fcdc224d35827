import { cpSync, mkdirSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Command } from 'commander';
import { hardwareLine, printTable, verdict } from '../shared/report';
import { CONNECTIONS } from './drive';
import { casualGames, keptIn, longestRun } from './games';
import { type Figures, measure, RUNS_A_SECOND_WHILE_READING } from './measure';
import { RUNS_PER_PLAYER, seed } from './seed';

const FEW_PLAYERS = 10_000;
const MANY_PLAYERS = 100_000;
const DIFFERENT_GAMES = 5000;
const MOST_MEGABYTES = 200;

interface Options {
  readonly keep?: string;
  readonly small?: boolean;
  readonly postgres?: string;
}

const whole = (value: number): string => Math.round(value).toLocaleString('en');

async function measureWith(players: number, folder: string, postgres?: string): Promise<Figures> {
  const longest = await keptIn(folder, 'longest', longestRun);
  const games = await keptIn(folder, 'games', () => casualGames(DIFFERENT_GAMES));
  const working = mkdtempSync(path.join(folder, 'working-'));
  try {
    const data = { DATA_DIR: working, DATABASE_URL: postgres ?? '' };
    if (postgres)
      return await measure({
        folder: working,
        data,
        longest,
        tokens: await seed(data, players, games),
      });

    const seeded = path.join(folder, String(players));
    const tokens = await keptIn(folder, `tokens-${players}`, () => {
      rmSync(seeded, { recursive: true, force: true });
      return seed({ DATA_DIR: seeded }, players, games);
    });
    cpSync(seeded, working, { recursive: true });
    const { size } = statSync(path.join(seeded, 'sixfold.db'));
    console.log(`${whole(players * RUNS_PER_PLAYER)} runs take ${whole(size / 1e6)} MB.`);
    return await measure({ folder: working, data, longest, tokens });
  } finally {
    rmSync(working, { recursive: true, force: true });
  }
}

function rateRow(name: string, rate: number, baseline: number): string[] {
  const ratio = rate / baseline;
  return [
    name,
    `${whole(rate)}/s`,
    `${whole(baseline)}/s`,
    ratio.toFixed(2),
    '0.5 or more',
    verdict(ratio >= 0.5),
  ];
}

function rowsOf(players: number, figures: Figures): string[][] {
  const size = `${whole(players)} players`;
  const [busy, quiet] = [figures.median('busyP99Ms'), figures.median('quietP99Ms')];
  return [
    rateRow(`reading a board, ${size}`, figures.median('reads'), figures.median('baselineReads')),
    rateRow(`accepting runs, ${size}`, figures.median('writes'), figures.median('baselineWrites')),
    [
      `99th percentile when busy, ${size}`,
      `${busy.toFixed(1)} ms`,
      `${quiet.toFixed(1)} ms`,
      (busy / quiet).toFixed(2),
      '5 or less',
      verdict(busy <= 5 * quiet),
    ],
  ];
}

async function run({ keep, small, postgres }: Options): Promise<void> {
  const folder = keep ?? mkdtempSync(path.join(tmpdir(), 'sixfold-load-'));
  mkdirSync(folder, { recursive: true });
  try {
    const few = await measureWith(FEW_PLAYERS, folder, postgres);
    const rows = rowsOf(FEW_PLAYERS, few);
    if (small || postgres) {
      rows.push(['a board with my rank', `${whole(few.median('ownRanks'))}/s`]);
      rows.push(['peak memory', `${whole(few.peakMegabytes)} MB`]);
    } else {
      const many = await measureWith(MANY_PLAYERS, folder);
      const isSmall = many.peakMegabytes < MOST_MEGABYTES;
      rows.push(
        ...rowsOf(MANY_PLAYERS, many),
        rateRow(
          'my rank, at ten times the players',
          many.median('ownRanks'),
          few.median('ownRanks'),
        ),
        [
          'peak memory at 1,000,000 runs',
          `${whole(many.peakMegabytes)} MB`,
          '',
          '',
          `under ${MOST_MEGABYTES} MB`,
          verdict(isSmall),
        ],
      );
    }
    printTable(['measure', 'Sixfold', 'baseline', 'ratio', 'target', 'result'], rows);
    console.log(
      `${CONNECTIONS} connections; boards read while ${RUNS_A_SECOND_WHILE_READING} runs a second are written.`,
    );
    console.log(hardwareLine());
  } finally {
    if (keep === undefined) rmSync(folder, { recursive: true, force: true });
  }
}

export const serverCommand = new Command('server')
  .description('Loads the real server from another process, beside a bare Hono server.')
  .option('--keep <folder>', 'keep the seeded databases there, and use those that it has')
  .option('--small', `measure with ${whole(FEW_PLAYERS)} players only`)
  .option('--postgres <address>', 'measure the small size on this empty PostgreSQL database')
  .action(run);
