// Judges the computer from the positions alone, with none of the code that is meant to keep it right.
import { range, sum } from '@sixfold/engine';
import {
  type Colour,
  coloursFor,
  destinationOf,
  holesOf,
  LEVELS,
  opposite,
  piecesHome,
  pointOf,
  type Position,
  regionsAround,
  TABLE_SIZES,
} from '@sixfold/engine/checkers';
import { repeat } from '../shared/progress';
import type { Finding } from '../shared/report';
import { playGame } from './game';
import { computer } from './players';

const MS = 20;
const MOST_OF_TEN = 6;

/** Whether a colour commits a fault, given the positions that each of its moves left. */
type Fault = (positions: readonly Position[], colour: Colour) => boolean;

/** A colour that is kept waiting for a hole has to move somewhere, so going back once is no fault. */
const shuffles: Fault = (positions, colour) => {
  const layouts = positions.map((position) => holesOf(position, colour).join());
  return layouts.some((layout) => layouts.filter((other) => other === layout).length > 2);
};

const leavesPieceBehind: Fault = (positions, colour) =>
  positions.some(
    (position) =>
      piecesHome(position, colour) >= MOST_OF_TEN &&
      holesOf(position, colour).some((hole) => pointOf(hole) === colour),
  );

const keepsWall: Fault = (positions, colour) => {
  const start = destinationOf(opposite(colour));
  const hasWall = positions.map((position) =>
    regionsAround(holesOf(position, colour)).some((region) =>
      region.every((hole) => start.includes(hole) && !position.pieces[hole]),
    ),
  );
  return hasWall.some((wall, move) => wall && hasWall[move + 1]);
};

const FAULTS = {
  'colours that shuffle': shuffles,
  'colours with six home and one not yet out': leavesPieceBehind,
  'colours that keep a wall up': keepsWall,
};

function none(measure: string, count: number, of: number): Finding {
  return { measure, found: `${count} of ${of}`, target: 'none', met: count === 0 };
}

/** Every level plays itself at every table size, to the last place. */
export function conduct(games: number): Finding[] {
  const tables = LEVELS.flatMap((level) => TABLE_SIZES.map((seats) => ({ level, seats })));
  const each = Math.ceil(games / TABLE_SIZES.length);
  const played = tables.flatMap(({ level, seats }) => {
    return repeat(`${level}, table of ${seats}`, each, (game) => {
      const players = range(seats).map(() => computer(level, MS));
      const positions = playGame(players, String(game), { playsOn: true });
      const movesOf = (colour: Colour): Position[] =>
        positions.filter((_, index) => positions[index - 1]?.turn === colour);
      const commits = (fault: Fault): number =>
        coloursFor(seats).filter((colour) => fault(movesOf(colour), colour)).length;
      const stalled = positions.at(-1)?.turn !== null;
      return { seats, stalled, faults: Object.values(FAULTS).map(commits) };
    });
  });

  const colours = sum(played.map(({ seats }) => seats));
  return [
    none('games that do not end', played.filter(({ stalled }) => stalled).length, played.length),
    ...Object.keys(FAULTS).map((name, index) =>
      none(name, sum(played.map(({ faults }) => faults[index] ?? 0)), colours),
    ),
  ];
}
