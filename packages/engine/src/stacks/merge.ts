import { at, bestBy } from '../list';
import { type Board, type Cell, matchingNeighbours, stackAt } from './board';
import type { Hop } from './events';
import { isSingleColour, runLength } from './stack';

/** The group that `start` is in, with each cell's steps from it, counted within the group. */
function stepsFrom(board: Board, start: Cell): Map<Cell, number> {
  const steps = new Map([[start, 0]]);
  for (const [cell, distance] of steps) {
    for (const neighbour of matchingNeighbours(board, cell)) {
      if (!steps.has(neighbour)) steps.set(neighbour, distance + 1);
    }
  }
  return steps;
}

/** The group of the cell just played, or else the one that has the lowest cell number. */
export function findGroup(board: Board, played: Cell): Cell[] | undefined {
  const isInGroup = (cell: Cell): boolean => matchingNeighbours(board, cell).length > 0;
  const member = isInGroup(played) ? played : board.cells.findIndex((_, cell) => isInGroup(cell));
  return member < 0 ? undefined : [...stepsFrom(board, member).keys()];
}

/** Height plays no part, so a player can tell the direction from the tops alone. */
export function chooseCentre(board: Board, group: readonly Cell[], played: Cell): Cell {
  return bestBy(group, [
    (cell) => matchingNeighbours(board, cell).length,
    (cell) => isSingleColour(stackAt(board, cell)),
    (cell) => cell === played,
    (cell) => -cell,
  ]);
}

/** Farthest first, each stack passes its run, and all that it received, one step nearer. */
export function hopsTowards(board: Board, centre: Cell): Hop[] {
  const steps = stepsFrom(board, centre);
  const senders = [...steps]
    .slice(1)
    .sort(([cell, distance], [other, otherDistance]) => otherDistance - distance || cell - other);
  const received = new Map<Cell, number>();

  return senders.map(([from, distance]) => {
    const nearer = matchingNeighbours(board, from).filter(
      (neighbour) => steps.get(neighbour) === distance - 1,
    );
    const to = at(nearer, 0);
    const count = runLength(stackAt(board, from)) + (received.get(from) ?? 0);
    received.set(to, count + (received.get(to) ?? 0));
    return { from, to, count };
  });
}
