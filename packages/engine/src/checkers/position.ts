import { at, sum } from '../list';
import { destinationOf, type Hole, HOLES, pointOf, stepsToTip } from './board';
import { type Colour, COLOURS, coloursFor } from './colours';

/** What each hole holds. */
export type Pieces = readonly (Colour | null)[];

export interface Position {
  readonly pieces: Pieces;
  /** `null` once the game is over. */
  readonly turn: Colour | null;
  /** In the order in which they finished. */
  readonly finished: readonly Colour[];
  /** In the order in which they were blocked for good. */
  readonly out: readonly Colour[];
}

export function startPosition(players: number): Position {
  const colours = coloursFor(players);
  const pieces = HOLES.map((hole) => colours.find((colour) => colour === pointOf(hole)) ?? null);
  return { pieces, turn: at(colours, 0), finished: [], out: [] };
}

export function seatedColours(position: Position): Colour[] {
  return COLOURS.filter((colour) => position.pieces.includes(colour));
}

export function isFrozen(position: Position, colour: Colour): boolean {
  return position.finished.includes(colour) || position.out.includes(colour);
}

export function coloursInPlay(position: Position): Colour[] {
  return seatedColours(position).filter((colour) => !isFrozen(position, colour));
}

export function holesOf(position: Position, colour: Colour): Hole[] {
  return HOLES.filter((hole) => position.pieces[hole] === colour);
}

/** How many of a colour's own pieces are in its destination. */
export function piecesHome(position: Position, colour: Colour): number {
  return destinationOf(colour).filter((hole) => position.pieces[hole] === colour).length;
}

/** The single steps that a colour's pieces are short of home, all told: 120 at the start. */
export function stepsToGo(position: Position, colour: Colour): number {
  const total = (holes: readonly Hole[]): number =>
    sum(holes.map((hole) => stepsToTip(colour, hole)));
  return total(holesOf(position, colour)) - total(destinationOf(colour));
}
