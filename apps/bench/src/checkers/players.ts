import { at, bestBy, type Random } from '@sixfold/engine';
import {
  type Hole,
  holesOf,
  legalMoves,
  type Level,
  type MoveEnds,
  movesFrom,
  type Position,
  startPosition,
  stepsToTip,
} from '@sixfold/engine/checkers';
import type { Plans } from '@sixfold/players/checkers';
import { moveInStyle, type Style, STYLES } from '@sixfold/players/checkers/workshop';
import { cpuNow } from '../shared/cpu-clock';

export type Player = (position: Position, random: Random) => MoveEnds;

const SEEDS = 1_000_000;

/** It remembers its plans and positions, so each game needs a new one. */
export function inStyle(style: Style, ms: number): Player {
  const plans: Plans = new Map();
  const earlier: Position[] = [];
  return (position, random) => {
    earlier.push(position);
    const seed = random.below(SEEDS);
    return moveInStyle(position, style, { ms, seed, now: cpuNow, plans, earlier });
  };
}

export function computer(level: Level, ms: number): Player {
  return inStyle(STYLES[level], ms);
}

/** Takes the move that gains most, and of those the one from furthest back. */
export const greedy: Player = (position, random) => {
  const toGo = (hole: Hole): number => stepsToTip(position.turn ?? 'r', hole);
  return bestBy(random.shuffled(legalMoves(position)), [
    ({ from, to }) => toGo(from) - toGo(to),
    ({ from }) => toGo(from),
  ]);
};

/** Moves one piece of the front row out and back, and the other nine only if that one is stuck. */
export function shuffler(piece: number): Player {
  return (position, random) => {
    const colour = position.turn ?? 'r';
    const start = holesOf(startPosition(6), colour);
    const frontFirst = start.toSorted((a, b) => stepsToTip(colour, a) - stepsToTip(colour, b));
    const home = at(frontFirst, piece);
    const from = holesOf(position, colour).find((hole) => !start.includes(hole)) ?? home;
    const moves = movesFrom(position, from);
    if (moves.length === 0) return random.pick(legalMoves(position));
    return bestBy(random.shuffled(moves), [({ to }) => to === home, ({ jumps }) => jumps === 0]);
  };
}
