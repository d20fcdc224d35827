import { at, bestBy } from '../list';
import { type Board, type Cell, hasMatchingNeighbour, matchingNeighbours, stackAt } from './board';
import type { Hop } from './events';
import { isSingleColour, runLength } from './stack';

interface Member {
  readonly cell: Cell;
  /** Its neighbours in the group, in rising order. */
  readonly links: readonly Cell[];
  /** How far it is from the first member, counted within the group. */
  readonly steps: number;
}

/** Touching stacks of one top colour. Most have two or three, which a list serves best. */
export type Group = readonly Member[];

function groupFrom(board: Board, start: Cell): Group {
  const group = [{ cell: start, links: matchingNeighbours(board, start), steps: 0 }];
  for (const { links, steps } of group) {
    for (const cell of links) {
      if (group.some((member) => member.cell === cell)) continue;
      group.push({ cell, links: matchingNeighbours(board, cell), steps: steps + 1 });
    }
  }
  return group;
}

/** The group of the cell just played, or else the one that has the lowest cell number. */
export function findGroup(board: Board, played: Cell): Group | undefined {
  const start = hasMatchingNeighbour(board, played)
    ? played
    : board.cells.findIndex((_, cell) => hasMatchingNeighbour(board, cell));
  return start < 0 ? undefined : groupFrom(board, start);
}

/** Height plays no part, so a player can tell the direction from the tops alone. */
export function chooseCentre(board: Board, group: Group, played: Cell): Cell {
  return bestBy(group, [
    ({ links }) => links.length,
    ({ cell }) => isSingleColour(stackAt(board, cell)),
    ({ cell }) => cell === played,
    ({ cell }) => -cell,
  ]).cell;
}

/** Farthest first, each stack passes its run, and all that it received, one step nearer. */
export function hopsTowards(board: Board, found: Group, centre: Cell): Hop[] {
  const group = at(found, 0).cell === centre ? found : groupFrom(board, centre);
  const senders = group.slice(1);
  if (senders.length > 1) senders.sort((a, b) => b.steps - a.steps || a.cell - b.cell);

  const hops: Hop[] = [];
  for (const { cell: from, links, steps } of senders) {
    const nearer = links.filter((link) =>
      group.some((member) => member.cell === link && member.steps < steps),
    );
    const received = hops.reduce((total, hop) => total + (hop.to === from ? hop.count : 0), 0);
    hops.push({ from, to: at(nearer, 0), count: runLength(stackAt(board, from)) + received });
  }
  return hops;
}
