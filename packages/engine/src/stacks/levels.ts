import { seededRandom } from '../random';
import { type BoardSize, type Cell, emptyBoard } from './board';
import { scatterRocks } from './rocks';

export interface Level {
  readonly board: BoardSize;
  readonly colours: number;
  readonly rocks: readonly Cell[];
  /** The points that win. */
  readonly target: number;
}

export function levelOf(level: number): Level {
  const random = seededRandom('level', level);
  const board = level <= 3 ? 'standard' : random.pick(['mini', 'standard', 'large'] as const);
  const rocks = scatterRocks(emptyBoard(board), level <= 3 ? 0 : random.below(3), `level${level}`);
  return { board, colours: level <= 5 ? 4 : 5, rocks, target: 500 + 50 * Math.min(level, 100) };
}
