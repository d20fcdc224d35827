import { quote, RuleError } from '../rule-error';
import { BOARD, type Hole, holeName } from './board';
import { type Colour, isColour, PIECES_PER_COLOUR, TABLE_SIZES } from './colours';
import type { MoveEnds } from './moves';
import { holesOf, isFrozen, type Pieces, type Position, seatedColours } from './position';

const EMPTY = '.';
const NONE = '-';
/** A position is under 160 characters; the rest is room for stray spaces. */
const LONGEST_POSITION = 1000;

export function moveName({ from, to }: MoveEnds): string {
  return `${holeName(from)}-${holeName(to)}`;
}

function parseHole(name: string): Hole {
  const [row = 0, index = 0] = name.split('.').map(Number);
  const hole = BOARD.rows[row - 1]?.[index - 1];
  if (hole === undefined) throw new RuleError('bad-move', `There is no hole ${name}.`);
  return hole;
}

export function parseMove(text: string): MoveEnds {
  const [, from, to] = /^(\d\d?\.\d\d?) ?- ?(\d\d?\.\d\d?)$/.exec(text.trim()) ?? [];
  if (!from || !to) {
    throw new RuleError('bad-move', `A move is written like 14.1-13.6, not ${quote(text)}.`);
  }
  return { from: parseHole(from), to: parseHole(to) };
}

export function formatPosition({ pieces, turn, finished, out }: Position): string {
  const rows = BOARD.rows.map((row) => row.map((hole) => pieces[hole] ?? EMPTY).join(''));
  return [rows.join('/'), turn ?? NONE, finished.join('') || NONE, out.join('') || NONE].join(' ');
}

function malformed(message: string): RuleError {
  return new RuleError('bad-position', message);
}

function parseColour(letter: string): Colour {
  if (!isColour(letter)) throw malformed(`${quote(letter)} is not one of the colours r g y b o p.`);
  return letter;
}

function parseColours(text: string): Colour[] {
  return text === NONE ? [] : Array.from(text, parseColour);
}

function parsePieces(text: string): Pieces {
  const rows = text.split('/');
  if (rows.length !== BOARD.rows.length) {
    throw malformed(`A position has ${BOARD.rows.length} rows, not ${rows.length}.`);
  }
  return rows.flatMap((row, index) => {
    const pieces = Array.from(row, (letter) => (letter === EMPTY ? null : parseColour(letter)));
    const holes = BOARD.rows[index]?.length ?? 0;
    if (pieces.length !== holes) {
      throw malformed(`Row ${index + 1} has ${holes} holes, not ${pieces.length}.`);
    }
    return pieces;
  });
}

function checkColours(position: Position): void {
  const seated = seatedColours(position);
  for (const colour of seated) {
    const count = holesOf(position, colour).length;
    if (count !== PIECES_PER_COLOUR) {
      throw malformed(`A colour has ${PIECES_PER_COLOUR} pieces, but ${colour} has ${count}.`);
    }
  }
  if (!TABLE_SIZES.some((size) => size === seated.length)) {
    throw malformed(`A position has 2, 3, 4 or 6 colours, not ${seated.length}.`);
  }

  const { turn, finished, out } = position;
  const frozen = [...finished, ...out];
  const absent = [turn, ...frozen].find((colour) => colour && !seated.includes(colour));
  if (absent) throw malformed(`${absent} is named, but has no pieces on the board.`);
  const repeated = frozen.find((colour, index) => frozen.indexOf(colour) < index);
  if (repeated) throw malformed(`${repeated} is listed twice as finished or out.`);
  if (turn && isFrozen(position, turn)) {
    throw malformed(`${turn} cannot be to move: it has finished or is out.`);
  }
}

export function parsePosition(text: string): Position {
  if (text.length > LONGEST_POSITION) {
    throw malformed(`A position has at most ${LONGEST_POSITION} characters.`);
  }
  const [rows, turn, finished, out, extra] = text.trim().toLowerCase().split(/\s+/);
  if (!rows || !turn || !finished || !out || extra) {
    throw malformed(
      'A position has four parts: rows, colour to move, finished colours and colours that are out.',
    );
  }
  const position: Position = {
    pieces: parsePieces(rows),
    turn: turn === NONE ? null : parseColour(turn),
    finished: parseColours(finished),
    out: parseColours(out),
  };
  checkColours(position);
  return position;
}
