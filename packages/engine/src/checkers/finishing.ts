import { at } from '../list';
import { BOARD, destinationOf, type Hole, HOLES } from './board';
import { type Colour, opposite } from './colours';
import { coloursInPlay, holesOf, type Position } from './position';

/** The owner's pieces count too, so that staying at home blocks nobody. */
function countsFor(colour: Colour, piece: Colour | null | undefined): boolean {
  return piece === colour || piece === opposite(colour);
}

export function hasFinished(position: Position, colour: Colour): boolean {
  const pieces = destinationOf(colour).map((hole) => position.pieces[hole]);
  return pieces.every((piece) => countsFor(colour, piece)) && pieces.includes(colour);
}

/** Neighbours, and holes two apart in a straight line whatever lies between. */
function linkedTo(hole: Hole): Hole[] {
  return at(BOARD.around, hole)
    .flatMap((next, direction) =>
      next === undefined ? [] : [next, at(BOARD.around, next)[direction]],
    )
    .filter((linked) => linked !== undefined);
}

const LINKS = HOLES.map(linkedTo);

/** The connected sets of holes that are left around pieces that never move. */
export function regionsAround(fixed: readonly Hole[]): Hole[][] {
  const unvisited = new Set(HOLES.filter((hole) => !fixed.includes(hole)));
  const regions: Hole[][] = [];
  for (const first of unvisited) {
    unvisited.delete(first);
    const region = [first];
    for (const hole of region) {
      region.push(...at(LINKS, hole).filter((linked) => unvisited.delete(linked)));
    }
    regions.push(region);
  }
  return regions;
}

/** The first colour in play that frozen pieces have walled out of finishing, if there is one. */
export function firstBlockedForGood(position: Position): Colour | undefined {
  const frozen = [...position.finished, ...position.out];
  const regions = regionsAround(frozen.flatMap((colour) => holesOf(position, colour)));
  return coloursInPlay(position).find((colour) =>
    regions.some((region) => {
      const toFill = region.filter((hole) => destinationOf(colour).includes(hole));
      const fillers = region.filter((hole) => countsFor(colour, position.pieces[hole]));
      return toFill.length > fillers.length;
    }),
  );
}
