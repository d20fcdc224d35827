// Spall's SPSA: each round nudges all the weights at once, up or down by chance, plays that against
// the opposite nudge, and moves the weights towards whichever did better.
import { range, seededRandom, sum } from '@sixfold/engine';
import { coloursFor, stepsToGo } from '@sixfold/engine/checkers';
import { type Phase, type Style, STYLES, type Weights } from '@sixfold/players/checkers/workshop';
import { Argument, Command } from 'commander';
import { count } from '../shared/options';
import { repeat } from '../shared/progress';
import { formatMean, mean } from '../shared/statistics';
import { movesToCross } from './alone';
import { playGame } from './game';
import { inStyle } from './players';

const NUDGES: Weights = {
  lagging: 0.1,
  offCentre: 0.15,
  farOffCentre: 0.04,
  outside: 0.5,
  unmoved: 0.5,
};
const NAMES = Object.keys(NUDGES) as (keyof Weights)[];
/** The share of a nudge that the weights move for each step of lead, at first. */
const LEARNING_RATE = 0.012;
const STEPS_PER_MOVE = 4;
const SCRAMBLING_MOVES = 6;
const ROUNDS_PER_CHECK = 3;
/** Short, since many rough games tell more than a few good ones. */
const MS = 4;

/** By how many steps the first style beats the second. */
type Contest = (first: Style, second: Style, seed: string) => number;

/** They take alternate seats, and then change places. */
function atTableOf(seats: number): Contest {
  const leadOfEvenSeats = (even: Style, odd: Style, seed: string): number => {
    const players = range(seats).map((seat) => inStyle(seat % 2 === 0 ? even : odd, MS));
    const end = playGame(players, seed).at(-1);
    const steps = coloursFor(seats).map((colour) => (end ? stepsToGo(end, colour) : 0));
    return sum(steps.map((left, seat) => (seat % 2 === 0 ? -left : left))) / (seats / 2);
  };
  return (first, second, seed) =>
    (leadOfEvenSeats(first, second, seed) - leadOfEvenSeats(second, first, seed)) / 2;
}

function stepsToCross(style: Style, seed: string): number {
  return STEPS_PER_MOVE * movesToCross(inStyle(style, MS), seededRandom(seed), SCRAMBLING_MOVES);
}

const CONTESTS: Record<Phase, Contest> = {
  duel: atTableOf(2),
  crowd: atTableOf(6),
  race: (first, second, seed) => stepsToCross(second, seed) - stepsToCross(first, seed),
};

function mapped(valueOf: (name: keyof Weights) => number): Weights {
  const weights = { ...NUDGES };
  for (const name of NAMES) weights[name] = valueOf(name);
  return weights;
}

function tune(phase: Phase, { rounds }: { rounds: number }): void {
  const { expert } = STYLES;
  const random = seededRandom('tune', phase);
  const styleWith = (weights: Weights): Style => ({
    ...expert,
    weights: { ...expert.weights, [phase]: weights },
  });
  let weights = expert.weights[phase];

  repeat(`tuning the ${phase}`, rounds, (round) => {
    const nudge = mapped((name) => NUDGES[name] * random.pick([-1, 1]));
    const nudged = (share: number): Weights =>
      mapped((name) => weights[name] + share * nudge[name]);
    const lead = CONTESTS[phase](styleWith(nudged(1)), styleWith(nudged(-1)), `tune${round}`);
    weights = nudged(LEARNING_RATE * (1 - round / rounds) * lead);
  });

  const tuned = mapped((name) => Number(weights[name].toFixed(2)));
  const leads = repeat('checking', Math.ceil(rounds / ROUNDS_PER_CHECK), (round) =>
    CONTESTS[phase](styleWith(tuned), expert, `check${round}`),
  );
  console.log(`${phase}: ${JSON.stringify(tuned)}`);
  console.log(`In new games they lead the present weights by ${formatMean(mean(leads))} steps.`);
}

export const tuneCommand = new Command('tune-checkers')
  .description("look for better weights for the computer's evaluation, by self-play")
  .addArgument(new Argument('<phase>', 'whose weights to tune').choices(Object.keys(CONTESTS)))
  .option('--rounds <rounds>', 'pairs of games', count, 300)
  .action(tune);
