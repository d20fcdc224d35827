import { at } from '../list';
import { BOARD, destinationOf, type Hole, HOLES } from './board';
import { type Colour, opposite } from './colours';
import { coloursInPlay, isFrozen, type Position } from './position';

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

/** The connected sets of holes that hold no frozen piece. */
function regionsOf(position: Position): Hole[][] {
  const unvisited = new Set(
    HOLES.filter((hole) => {
      const piece = position.pieces[hole];
      return !piece || !isFrozen(position, piece);
    }),
  );
  const regions: Hole[][] = [];
  for (const first of unvisited) {
    unvisited.delete(first);
    const region = [first];
    for (const hole of region) {
      region.push(...linkedTo(hole).filter((linked) => unvisited.delete(linked)));
    }
    regions.push(region);
  }
  return regions;
}

/** The first colour in play that frozen pieces have walled out of finishing, if there is one. */
export function firstBlockedForGood(position: Position): Colour | undefined {
  const regions = regionsOf(position);
  return coloursInPlay(position).find((colour) =>
    regions.some((region) => {
      const toFill = region.filter((hole) => destinationOf(colour).includes(hole));
      const fillers = region.filter((hole) => countsFor(colour, position.pieces[hole]));
      return toFill.length > fillers.length;
    }),
  );
}
