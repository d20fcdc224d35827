import { RuleError, seededRandom } from '@sixfold/engine';
import {
  clockwiseFrom,
  type Colour,
  coloursInPlay,
  findMove,
  formatPosition,
  holesOf,
  legalMoves,
  type Level,
  type Move,
  type Position,
} from '@sixfold/engine/checkers';
import { preferring, soundMoves } from './manners';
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
import { bestInCrowd } from './search/crowd';
import { bestInDuel } from './search/duel';
import { costsFor, ROW } from './search/evaluation';
import { FOREIGN_POINT, lookUp, ROWS_TO_GO, type Side, sideOf, ZONE } from './search/geometry';
import { bestInRace, type Plans } from './search/race';
import { type Phase, type Style, STYLES } from './styles';

export interface Thinking {
  readonly level: Level;
  /** The most time to take. */
  readonly ms: number;
  readonly seed: string | number;
  /** A clock in milliseconds. */
  readonly now: () => number;
  /** Starts as an empty map. Passing the same one for each move of a game improves the race. */
  readonly plans?: Plans;
  /** The game's recent positions, which keep a colour in a jam from going back and forth. */
  readonly earlier?: readonly Position[];
}

/** Whether no rival's piece is left level with or ahead of the colour's hindmost. */
function hasPassed(position: Position, colour: Colour, rivals: readonly Colour[]): boolean {
  const rowsToGo = (hole: number): number => lookUp(ROWS_TO_GO, colour, hole);
  const hindmost = Math.max(...holesOf(position, colour).map(rowsToGo));
  return rivals
    .flatMap((rival) => holesOf(position, rival))
    .every((hole) => rowsToGo(hole) > hindmost || lookUp(ZONE, colour, hole) === FOREIGN_POINT);
}

function phaseOf(position: Position, colour: Colour, rivals: readonly Colour[]): Phase {
  if (hasPassed(position, colour, rivals)) return 'race';
  return rivals.length === 1 ? 'duel' : 'crowd';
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
  { ms, seed, now, plans, earlier }: Omit<Thinking, 'level'>,
): Move {
  const budget = startBudget(ms, now);
  const colour = position.turn;
  if (!colour) throw new RuleError('game-over', 'The game is over.');
  const moves = legalMoves(position);
  if (moves.length === 0) throw new RuleError('no-move', `${colour} has no legal move.`);

  const side = sideOf(colour);
  const inPlay = coloursInPlay(position);
  const rivals = clockwiseFrom(colour).filter(
    (other) => other !== colour && inPlay.includes(other),
  );
  const phase = phaseOf(position, colour, rivals);
  const board = searchBoard(position, costsFor(style.weights[phase]));
  const finishing = moves.find((move) => finishes(board, side, packMove(move)));
  if (finishing) return finishing;

  const random = seededRandom('checkers', seed, formatPosition(position));
  const worthOf = ({ move, whim }: Candidate): number => gainOf(board, side, move) + whim;
  const sound = soundMoves(position, colour, moves, earlier);
  const candidates = random
    .shuffled(preferring(sound, ({ jumps }) => jumps <= style.mostJumps))
    .map((move) => ({ move: packMove(move), whim: random.below(style.whim * ROW) }))
    .sort((first, second) => worthOf(second) - worthOf(first));

  function choose(): PackedMove {
    if (candidates.length === 1 || !style.lookahead) return candidates[0]!.move;
    const { plies, foresight, planning } = style.lookahead;
    switch (phase) {
      case 'duel':
        return bestInDuel(board, [side, sideOf(rivals[0]!)], candidates, plies, budget);
      case 'crowd':
        return bestInCrowd(board, [side, ...rivals.map(sideOf)], candidates, foresight, budget);
      case 'race':
        return bestInRace(board, side, candidates, { ...planning, plans }, budget);
    }
  }

  const chosen = choose();
  return findMove(position, { from: startOf(chosen), to: endOf(chosen) });
}

export function bestMove(position: Position, thinking: Thinking): Move {
  return moveInStyle(position, STYLES[thinking.level], thinking);
}
