import { RuleError, seededRandom } from '@sixfold/engine';
import {
  type Colour,
  coloursInPlay,
  findMove,
  formatPosition,
  holesOf,
  legalMoves,
  type Level,
  type Move,
  type Position,
  stepsToGo,
} from '@sixfold/engine/checkers';
import { preferring, soundMoves } from './manners';
import { bestAlone, type Outlook } from './search/beam';
import {
  endOf,
  gainOf,
  hasFinished,
  makeMove,
  type PackedMove,
  packMove,
  type SearchBoard,
  searchBoard,
  startOf,
  unmakeMove,
} from './search/board';
import { startBudget } from './search/budget';
import type { Candidate } from './search/candidate';
import { bestInDuel } from './search/duel';
import { costsFor, ROW } from './search/evaluation';
import { FOREIGN_POINT, lookUp, ROWS_TO_GO, type Side, sideOf, ZONE } from './search/geometry';
import { type Style, STYLES } from './styles';

export interface Thinking {
  readonly level: Level;
  /** The most time to take. */
  readonly ms: number;
  readonly seed: string | number;
  /** A clock in milliseconds. */
  readonly now: () => number;
}

const TO_THE_FINISH: Outlook = { moves: 40, trust: 1 };
const TRUST_IN_CROWD = 0.7;
/** This near the finish, a crowd is no longer in the way. */
const HOME_STRAIGHT_STEPS = 25;

/** Whether no rival's piece is left level with or ahead of the colour's hindmost. */
function hasPassed(position: Position, colour: Colour, rivals: readonly Colour[]): boolean {
  const rowsToGo = (hole: number): number => lookUp(ROWS_TO_GO, colour, hole);
  const hindmost = Math.max(...holesOf(position, colour).map(rowsToGo));
  return rivals
    .flatMap((rival) => holesOf(position, rival))
    .every((hole) => rowsToGo(hole) > hindmost || lookUp(ZONE, colour, hole) === FOREIGN_POINT);
}

function finishes(board: SearchBoard, side: Side, move: PackedMove): boolean {
  makeMove(board, side, move);
  const finished = hasFinished(board, side);
  unmakeMove(board, side, move);
  return finished;
}

export function moveInStyle(
  position: Position,
  style: Style,
  { ms, seed, now }: Omit<Thinking, 'level'>,
): Move {
  const budget = startBudget(ms, now);
  const colour = position.turn;
  if (!colour) throw new RuleError('game-over', 'The game is over.');
  const moves = legalMoves(position);
  if (moves.length === 0) throw new RuleError('no-move', `${colour} has no legal move.`);

  const side = sideOf(colour);
  const rivals = coloursInPlay(position).filter((other) => other !== colour);
  const isRace =
    hasPassed(position, colour, rivals) ||
    (rivals.length > 1 && stepsToGo(position, colour) <= HOME_STRAIGHT_STEPS);
  const board = searchBoard(position, costsFor(isRace ? style.race : style.contact));
  const finishing = moves.find((move) => finishes(board, side, packMove(move)));
  if (finishing) return finishing;

  const random = seededRandom('checkers', seed, formatPosition(position));
  const worthOf = ({ move, whim }: Candidate): number => gainOf(board, side, move) + whim;
  const sound = soundMoves(position, colour, moves);
  const candidates = random
    .shuffled(preferring(sound, ({ jumps }) => jumps <= style.mostJumps))
    .map((move) => ({ move: packMove(move), whim: random.below(style.whim * ROW) }))
    .sort((first, second) => worthOf(second) - worthOf(first));

  function choose(): PackedMove {
    if (candidates.length === 1 || style.beamWidth === 0) return candidates[0]!.move;
    if (!isRace && rivals.length === 1) {
      return bestInDuel(board, [side, sideOf(rivals[0]!)], candidates, style.plies, budget);
    }
    const outlook = isRace ? TO_THE_FINISH : { moves: style.movesInCrowd, trust: TRUST_IN_CROWD };
    return bestAlone({ board, side, candidates, outlook, budget }, style.beamWidth);
  }

  const chosen = choose();
  return findMove(position, { from: startOf(chosen), to: endOf(chosen) });
}

export function bestMove(position: Position, thinking: Thinking): Move {
  return moveInStyle(position, STYLES[thinking.level], thinking);
}
