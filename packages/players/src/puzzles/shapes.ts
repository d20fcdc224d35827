import { type Board, freeCells, parseBoard } from '@sixfold/engine/stacks';

/** The outlines that puzzles are set on, in board notation. */
const OUTLINES = {
  flower: '. ./. . ./. .',
  gem: './. ./. . ./. ./.',
  pyramid: './. ./. . ./. . . .',
  lozenge: '. . ./. . . ./. . .',
  tower: '. ./. . ./. ./. . ./. .',
  bow: '. . . ./. . ./. . . .',
  hill: '. . ./. . . ./. . . . .',
  shield: '. . ./. . . ./. . ./. .',
  drop: './. ./. . ./. . . ./. . .',
  hourglass: '. . . ./. . ./. ./. . ./. . . .',
  vase: '. . ./. ./. . ./. . . ./. . .',
  star: './. . . ./. . ./. . . ./.',
  loaf: '. . . ./. . . . ./. . . .',
  mini: '. ./. . ./. . . ./. . ./. .',
  fan: '. . . . ./. . . ./. . ./. ./.',
  bell: '. ./. . ./. . . ./. . . . .',
  wall: '. . . ./. . ./. . . ./. . .',
  heart: '. _ ./. . . ./. . ./. ./.',
  ring: '. . ./. . . ./. . _ . ./. . . ./. . .',
  crown: '. _ . _ ./. . . ./. . . . ./. . . .',
  arch: '. . ./. . . ./. . _ . ./. _ _ .',
  butterfly: '. . _ . ./. . . ./. . ./. . . ./. _ .',
  slope: '_ . . . ./. . . ./. . . . _',
  cushion: '. . ./. . . ./. . . . ./. . . .',
  barrel: '. . ./. . . ./. . ./. . . ./. . .',
  standard: '. . ./. . . ./. . . . ./. . . ./. . .',
};

const SHAPES = Object.values(OUTLINES).map(parseBoard);

/** The empty boards that have from `fewest` to `most` cells to play on. */
export function shapesOfSize(fewest: number, most: number): Board[] {
  return SHAPES.filter((shape) => {
    const size = freeCells(shape).length;
    return size >= fewest && size <= most;
  });
}
