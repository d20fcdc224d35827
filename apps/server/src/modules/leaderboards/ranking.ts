import { at, range } from '@sixfold/engine';
import type { Position } from './changes';

const SCORE = 0;
const SINCE = 1;
const ACCOUNT = 2;
const ROW = 3;

/** The order of one board, at 24 bytes a player. Finding a rank is a binary search. */
export interface Ranking {
  size(): number;
  /** How many players are ahead of a position. */
  ahead(position: Position): number;
  /** The accounts in the first places. */
  top(count: number): number[];
  /** Adding a position that is there, or removing one that is not, changes nothing. */
  add(position: Position, account: number): void;
  remove(position: Position): void;
}

function roomFor(players: number): Float64Array {
  return new Float64Array(ROW * Math.ceil(16 + players * 1.25));
}

/** @param unsorted score, since and account of each player, one after another */
export function createRanking(unsorted: readonly number[]): Ranking {
  let size = unsorted.length / ROW;
  let cells = roomFor(size);

  const lead = (a: number, b: number, field: number): number =>
    at(unsorted, a * ROW + field) - at(unsorted, b * ROW + field);
  range(size)
    .sort((a, b) => lead(b, a, SCORE) || lead(a, b, SINCE))
    .forEach((row, place) => cells.set(unsorted.slice(row * ROW, (row + 1) * ROW), place * ROW));

  function ahead([score, since]: Position): number {
    let low = 0;
    let high = size;
    while (low < high) {
      const middle = (low + high) >>> 1;
      const gap =
        at(cells, middle * ROW + SCORE) - score || since - at(cells, middle * ROW + SINCE);
      if (gap > 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  function holds(place: number, [score, since]: Position): boolean {
    return (
      place < size && cells[place * ROW + SCORE] === score && cells[place * ROW + SINCE] === since
    );
  }

  return {
    size: () => size,
    ahead,
    top: (count) => range(Math.min(count, size)).map((place) => at(cells, place * ROW + ACCOUNT)),
    add(position, account) {
      const place = ahead(position);
      if (holds(place, position)) return;
      if (size * ROW === cells.length) {
        const full = cells;
        cells = roomFor(size);
        cells.set(full);
      }
      cells.copyWithin((place + 1) * ROW, place * ROW, size * ROW);
      cells.set([...position, account], place * ROW);
      size += 1;
    },
    remove(position) {
      const place = ahead(position);
      if (!holds(place, position)) return;
      cells.copyWithin(place * ROW, (place + 1) * ROW, size * ROW);
      size -= 1;
    },
  };
}
