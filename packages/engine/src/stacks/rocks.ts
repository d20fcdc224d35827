import { seededRandom } from '../random';
import {
  type Board,
  type BoardSize,
  type Cell,
  emptyBoard,
  freeCells,
  neighboursOf,
  ROCK,
  withContent,
} from './board';
import type { FallingRocks } from './setup';

/** A starting board with rocks. None touches another, so they never wall a cell in. */
export function rockyBoard(size: BoardSize, count: number, key: string | number): Board {
  let board = emptyBoard(size);
  let rocks = 0;
  for (const cell of seededRandom('rocks', key).shuffled(freeCells(board))) {
    const touchesRock = neighboursOf(board, cell).some((other) => board.cells[other] === ROCK);
    if (rocks === count || touchesRock) continue;
    board = withContent(board, cell, ROCK);
    rocks++;
  }
  return board;
}

/** The stacks to place before the next rock, once `fallen` rocks have come down. */
export function rockGap({ firstGap, rocksPerGap }: FallingRocks, fallen: number): number {
  return Math.max(1, firstGap - Math.floor(fallen / rocksPerGap));
}

export function landingCell(board: Board, seed: string, fallen: number): Cell | undefined {
  const free = freeCells(board);
  return free.length > 0 ? seededRandom('falling rock', seed, fallen).pick(free) : undefined;
}
