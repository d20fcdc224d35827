import { parseRun, replay, type Run } from '@sixfold/engine/stacks';
import { autoplay } from '@sixfold/players/stacks';
import { cpuNow } from '../shared/cpu-clock';
import { printTable, verdict } from '../shared/report';
import { percentile } from '../shared/statistics';

const SHORT = 1000;
const LONG = 10 * SHORT;
const ROUNDS = 15;

/** Ten times the work, with room for noise. Work that grew with the square would show as 100. */
const MOST_RATIO = 12;

/** The best player's game is the one way to a run this long. */
export function longEndlessRun(): Run {
  const run = autoplay({ mode: 'endless', seed: 'bench' }, { player: 'best', maxStacks: LONG });
  if (replay(run).placed < LONG) throw new Error(`The best player fell short of ${LONG} stacks.`);
  return run;
}

function msToReplay(run: Run, times: number): number {
  const start = cpuNow();
  for (let time = 0; time < times; time++) replay(parseRun(run));
  return (cpuNow() - start) / times;
}

export function reportReplaySpeed(long: Run): void {
  const short = { ...long, actions: long.actions.split(' ').slice(0, SHORT).join(' ') };
  // Taking turns, so that a busy moment of the machine falls on both alike.
  const rounds = Array.from({ length: ROUNDS }, () => ({
    short: msToReplay(short, LONG / SHORT),
    long: msToReplay(long, 1),
  }));
  const shortMs = percentile(
    rounds.map((round) => round.short),
    0.5,
  );
  const longMs = percentile(
    rounds.map((round) => round.long),
    0.5,
  );

  const rowOf = (stacks: number, ms: number): (string | number)[] => [
    stacks,
    ms.toFixed(1),
    Math.round((stacks * 1000) / ms),
  ];
  printTable(
    ['stacks in the run', 'processor ms to parse and replay', 'placements a second'],
    [rowOf(SHORT, shortMs), rowOf(LONG, longMs)],
  );
  const ratio = longMs / shortMs;
  console.log(
    `Ten times the run takes ${ratio.toFixed(1)} times as long: ${verdict(ratio <= MOST_RATIO)}`,
  );
}
