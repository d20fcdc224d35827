import { bestBy } from '@sixfold/engine';
import {
  type CheckersRun,
  type Colour,
  legalMoves,
  type Move,
  type Position,
  replaySteps,
  stepsToGo,
  stepsToTip,
} from '@sixfold/engine/checkers';
import { bestMove, type Thinking } from './best-move';

/** What the expert would play. Asking again gives the same answer. */
export function hint(position: Position, { ms, now }: Pick<Thinking, 'ms' | 'now'>): Move {
  return bestMove(position, { level: 'expert', seed: 'hint', ms, now });
}

export interface RaceLine {
  readonly colour: Colour;
  /** The steps the colour had left to go at the start, and after each action of the run. */
  readonly stepsToGo: readonly number[];
}

export function raceGraph(run: CheckersRun): RaceLine[] {
  const positions = replaySteps(run).map(({ state }) => state.position);
  return run.game.seats.map(({ colour }) => ({
    colour,
    // Pieces that the owner left at home can finish a colour that still has steps to go.
    stepsToGo: positions.map((position) =>
      position.finished.includes(colour) ? 0 : stepsToGo(position, colour),
    ),
  }));
}

export interface MissedLadder {
  /** The actions played before it: `replaySteps(run)[step]` is the board to show. */
  readonly step: number;
  /** Which of the colour's moves it was, from 1. */
  readonly moveNumber: number;
  readonly ladder: Move;
  /** Steps towards the destination. */
  readonly ladderGain: number;
  readonly played: Move;
  readonly playedGain: number;
}

const FEWEST_JUMPS = 2;
const FEWEST_STEPS_MISSED = 2;

function chancesMissed(run: CheckersRun, colour: Colour): MissedLadder[] {
  const gainOf = ({ from, to }: Move): number => stepsToTip(colour, from) - stepsToTip(colour, to);
  const steps = replaySteps(run);

  return steps.flatMap(({ state }, step) => {
    const [played, ...after] = steps[step + 1]?.events ?? [];
    if (played?.type !== 'move' || played.colour !== colour) return [];
    const finished = after.some((event) => event.type === 'finish' && event.colour === colour);
    // What the computer does with the pieces of someone who resigned is not theirs to learn from.
    if (finished || state.resigned.includes(colour)) return [];

    const ladders = legalMoves(state.position).filter(({ jumps }) => jumps >= FEWEST_JUMPS);
    if (ladders.length === 0) return [];
    const ladder = bestBy(ladders, [gainOf, ({ jumps }) => jumps]);
    const [ladderGain, playedGain] = [gainOf(ladder), gainOf(played)];
    if (ladderGain - Math.max(0, playedGain) < FEWEST_STEPS_MISSED) return [];
    return {
      step,
      moveNumber: state.moveCounts[colour] + 1,
      ladder,
      ladderGain,
      played,
      playedGain,
    };
  });
}

/**
 * The longest ladders that a colour passed over for a clearly shorter move, the longest first.
 * One that stood for several turns is listed once.
 */
export function missedLadders(run: CheckersRun, colour: Colour, most = 3): MissedLadder[] {
  const chances = chancesMissed(run, colour);
  const isSame = (first: Move, second: Move): boolean =>
    first.from === second.from && first.to === second.to;
  return chances
    .filter(
      ({ ladder }, index) => chances.findIndex((other) => isSame(other.ladder, ladder)) === index,
    )
    .sort(
      (first, second) =>
        second.ladderGain - first.ladderGain || first.playedGain - second.playedGain,
    )
    .slice(0, most);
}
