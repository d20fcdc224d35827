import './art.css';
import { at, centredGrid } from '@sixfold/engine';
import type { VNode } from 'preact';
import { COLOURS, type ColourName, SYMBOLS } from '../../platform/ui/colours';

interface Spot {
  transform: string;
  /** From the bottom up. */
  colours: ColourName[];
}

/** Reads a picture written like a Stacks board, where `a` to `h` are the colours. */
function layOut(picture: string, halfCell: number, rowHeight: number): Spot[] {
  const rows = picture.split('/').map((row) => row.split(' '));
  const words = rows.flat();
  return centredGrid(rows.map((row) => row.length)).places.map(({ x, row }, cell) => ({
    transform: `translate(${x * halfCell} ${(row - (rows.length - 1) / 2) * rowHeight})`,
    colours: Array.from(at(words, cell)).flatMap(
      (letter) => COLOURS['abcdefgh'.indexOf(letter)] ?? [],
    ),
  }));
}

const STAR = layOut(
  'b/b b/c c . . . f f/c . . b . f/. . a . ./d . . . . e/d d . a . e e/. a/a',
  11,
  19,
);

export function CheckersArt(): VNode {
  return (
    <svg class="art" viewBox="-100 -100 200 208" aria-hidden="true">
      <radialGradient id="art-gloss" cx=".35" cy=".3" r=".75">
        <stop stop-color="#fff" stop-opacity=".75" />
        <stop offset=".35" stop-color="#fff" stop-opacity="0" />
        <stop offset="1" stop-opacity=".4" />
      </radialGradient>
      <circle class="rim" cy="7" r="97" />
      <circle class="wood" r="97" />
      {STAR.map(({ transform, colours: [colour] }) => (
        <g key={transform} transform={transform} data-colour={colour}>
          <circle class="hollow" r={colour ? 9.5 : 5} cy={colour ? 2 : 0} />
          {colour && (
            <>
              <circle class="body" r="10" />
              <path class="symbol" d={SYMBOLS[colour]} transform="scale(.45)" />
              <circle r="10" fill="url(#art-gloss)" />
            </>
          )}
        </g>
      ))}
    </svg>
  );
}

const TRAY = layOut('ddccaaa eebbb/bbddd . aaeecc/. cbb', 29, 40);
const HEXAGON = 'M0-24 25-12V12L0 24-25 12V-12Z';
const TRAY_OUTLINE = 'M-46-60H46L90 0 46 60H-46L-90 0Z';
const TOKEN_HEIGHT = 6;

export function StacksArt(): VNode {
  return (
    <svg class="art" viewBox="-104 -116 208 208" aria-hidden="true">
      <path class="rim tray" d={TRAY_OUTLINE} transform="translate(0 8)" />
      <path class="wood tray" d={TRAY_OUTLINE} />
      {TRAY.map(({ transform, colours }) => (
        <g key={transform} transform={transform}>
          <path class="cell" d={HEXAGON} />
          {colours.map((colour, layer) => (
            <g
              key={layer}
              data-colour={colour}
              transform={`translate(0 ${-TOKEN_HEIGHT * layer}) scale(.9)`}
            >
              <path class="side" d={HEXAGON} />
              <g transform={`translate(0 ${-TOKEN_HEIGHT})`}>
                <path class="body top" d={HEXAGON} />
                <path class="symbol" d={SYMBOLS[colour]} />
              </g>
            </g>
          ))}
        </g>
      ))}
    </svg>
  );
}

const LOGO_COLOURS: readonly ColourName[] = ['red', 'orange', 'yellow', 'green', 'blue', 'purple'];

export function Logo(): VNode {
  return (
    <svg class="logo" viewBox="-25 -25 50 50" aria-hidden="true">
      {LOGO_COLOURS.map((colour, turn) => (
        <path
          key={colour}
          data-colour={colour}
          d="M2-3.5V-21L17.2-12.2Z"
          transform={`rotate(${60 * turn})`}
        />
      ))}
    </svg>
  );
}
