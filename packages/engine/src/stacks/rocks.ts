import { seededRandom } from '../random';
import { type Board, type Cell, freeCells, neighboursOf } from './board';
import type { FallingRocks } from './setup';

/** Starting rocks, in rising order. None touches another, so they never wall a cell in. */
export function scatterRocks(board: Board, count: number, key: string): Cell[] {
  const rocks: Cell[] = [];
  for (const cell of seededRandom('rocks', key).shuffled(freeCells(board))) {
    const touchesRock = neighboursOf(board, cell).some((neighbour) => rocks.includes(neighbour));
    if (rocks.length < count && !touchesRock) rocks.push(cell);
  }
  return rocks.sort((one, other) => one - other);
}

/** The stacks to place before the next rock, once `fallen` rocks have come down. */
export function rockGap({ firstGap, rocksPerGap }: FallingRocks, fallen: number): number {
  return Math.max(1, firstGap - Math.floor(fallen / rocksPerGap));
}

export function landingCell(board: Board, seed: string, fallen: number): Cell | undefined {
  const free = freeCells(board);
  return free.length > 0 ? seededRandom('falling rock', seed, fallen).pick(free) : undefined;
}
