import { centredGrid } from '../hex/grid';
import { at } from '../list';
import { RuleError } from '../rule-error';
import { type Board, isStack, matchingNeighbours } from './board';
import { parseStack } from './stack';

const MOST_CELLS = 1000;
const LONGEST_TEXT = 100_000;

export function formatBoard({ grid, cells }: Board): string {
  return grid.rows.map((row) => row.map((cell) => cells[cell]).join(' ')).join('/');
}

/** Reads any centred rows that interlock, and refuses a board that is not at rest. */
export function parseBoard(text: string): Board {
  const tooLarge = (limit: string): RuleError =>
    new RuleError('board-too-large', `A board has at most ${limit}.`);

  if (text.length > LONGEST_TEXT) throw tooLarge(`${LONGEST_TEXT} characters`);
  const rows = text.split('/').map((row): string[] => row.match(/\S+/g) ?? []);
  const cells = rows.flat();
  if (cells.length > MOST_CELLS) throw tooLarge(`${MOST_CELLS} cells`);

  const rowLengths = rows.map((row) => row.length);
  checkRowsInterlock(rowLengths);
  cells.filter(isStack).forEach(parseStack);

  const board = { grid: centredGrid(rowLengths), cells };
  checkAtRest(board);
  return board;
}

/** Centred rows sit in each other's gaps only if their lengths differ by an odd number. */
function checkRowsInterlock(rowLengths: readonly number[]): void {
  rowLengths.forEach((length, row) => {
    if (length === 0) throw new RuleError('malformed-board', `Row ${row + 1} has no cells.`);
    if (row > 0 && (length - at(rowLengths, row - 1)) % 2 === 0) {
      throw new RuleError(
        'malformed-board',
        `Rows ${row} and ${row + 1} do not interlock: their lengths must differ by an odd number.`,
      );
    }
  });
}

function checkAtRest(board: Board): void {
  for (const cell of board.cells.keys()) {
    const [match] = matchingNeighbours(board, cell);
    if (match !== undefined) {
      throw new RuleError(
        'not-at-rest',
        `The board is not at rest: cells ${cell} and ${match} have the same top colour.`,
      );
    }
  }
}
