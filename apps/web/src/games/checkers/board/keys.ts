import { at, bestBy } from '@sixfold/engine';
import { BOARD, type Colour, type Hole } from '@sixfold/engine/checkers';
import { holeSeenAt, placeOnScreen } from './turning';

/** Rows are staggered, so going up or down zigzags about a column and retraces its own way. */
function holeInRow(from: Hole, row: number): Hole {
  const holes = BOARD.rows[row];
  if (!holes) return from;
  const { x } = at(BOARD.places, from);
  const wanted = x % 2 === 0 ? x + 1 : x - 1;
  return bestBy(holes, [(hole) => -Math.abs(at(BOARD.places, hole).x - wanted)]);
}

function placeAfterKey(from: Hole, key: string): Hole | undefined {
  const { row, index } = at(BOARD.places, from);
  const holes = at(BOARD.rows, row);
  switch (key) {
    case 'ArrowLeft':
      return holes[index - 1] ?? from;
    case 'ArrowRight':
      return holes[index + 1] ?? from;
    case 'ArrowUp':
      return holeInRow(from, row - 1);
    case 'ArrowDown':
      return holeInRow(from, row + 1);
    case 'Home':
      return holes[0];
    case 'End':
      return holes.at(-1);
    default:
      return undefined;
  }
}

/** Where a key that explores the board leads, as the screen shows it; `undefined` for any other key. */
export function holeAfterKey(from: Hole, key: string, bottom: Colour): Hole | undefined {
  const place = placeAfterKey(placeOnScreen(from, bottom), key);
  return place === undefined ? undefined : holeSeenAt(place, bottom);
}

/** Tab goes round the stops, and joins them at one end from anywhere else. */
export function stopAfterTab(from: Hole, stops: readonly Hole[], back: boolean): Hole | undefined {
  const index = stops.indexOf(from);
  if (back) return stops.at(Math.max(index, 0) - 1);
  return stops[(index + 1) % stops.length];
}
