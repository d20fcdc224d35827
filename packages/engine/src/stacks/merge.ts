import { at } from '../list';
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

function memberAt(group: Group, cell: Cell): Member | undefined {
  for (const member of group) if (member.cell === cell) return member;
  return undefined;
}

function groupFrom(board: Board, start: Cell): Group {
  const group = [{ cell: start, links: matchingNeighbours(board, start), steps: 0 }];
  for (const { links, steps } of group) {
    for (const cell of links) {
      if (memberAt(group, cell)) continue;
      group.push({ cell, links: matchingNeighbours(board, cell), steps: steps + 1 });
    }
  }
  return group;
}

/**
 * The group of the cell just played, or else the one that has the lowest cell number. The board was
 * at rest, so any other group holds one of the cells that have `changed` since.
 */
export function findGroup(board: Board, played: Cell, changed: readonly Cell[]): Group | undefined {
  if (hasMatchingNeighbour(board, played)) return groupFrom(board, played);
  let lowest = Infinity;
  for (const cell of changed) {
    if (!hasMatchingNeighbour(board, cell)) continue;
    lowest = Math.min(lowest, cell, at(matchingNeighbours(board, cell), 0));
  }
  return lowest === Infinity ? undefined : groupFrom(board, lowest);
}

/**
 * The tests for a centre as one number, in which each outweighs all that follow it: most links, one
 * colour, the cell played, the lowest cell. Height plays no part, so the tops tell the direction.
 */
function claimToCentre(board: Board, { cell, links }: Member, played: Cell): number {
  const single = isSingleColour(stackAt(board, cell)) ? 2 : 0;
  return (links.length * 4 + single + (cell === played ? 1 : 0)) * board.cells.length - cell;
}

export function chooseCentre(board: Board, group: Group, played: Cell): Cell {
  let centre = played;
  let best = 0;
  for (const member of group) {
    const claim = claimToCentre(board, member, played);
    if (claim < best) continue;
    best = claim;
    centre = member.cell;
  }
  return centre;
}

/** Farthest first, each stack passes its run, and all that it received, one step nearer. */
export function hopsTowards(board: Board, found: Group, centre: Cell): Hop[] {
  if (found.length === 2) {
    // Most merges are of two stacks, and need no route.
    const from = memberAt(found, centre)!.links[0]!;
    return [{ from, to: centre, count: runLength(stackAt(board, from)) }];
  }
  const group = at(found, 0).cell === centre ? found : groupFrom(board, centre);
  const senders = group.slice(1).sort((a, b) => b.steps - a.steps || a.cell - b.cell);

  const hops: Hop[] = [];
  for (const { cell: from, links, steps } of senders) {
    const to = links.find((link) => memberAt(group, link)!.steps < steps)!;
    let count = runLength(stackAt(board, from));
    for (const hop of hops) if (hop.to === from) count += hop.count;
    hops.push({ from, to, count });
  }
  return hops;
}
