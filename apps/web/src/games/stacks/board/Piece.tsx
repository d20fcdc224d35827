import './piece.css';
import { range } from '@sixfold/engine';
import { type Content, ROCK, runLength, type Stack, topColour } from '@sixfold/engine/stacks';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { symbolsOn } from '../../../platform/browser/preferences';
import { SYMBOLS } from '../../../platform/ui/colours';
import { colourName } from './colour';
import { heightOf, hexagon, layerThickness } from './geometry';

const FACE = hexagon(84);
const INLAY = hexagon(69);
const SHADOW = hexagon(84, { x: 2, y: 3.5 });

/** The height is in the path, since a transform for each layer makes every frame dearer to paint. */
function sideAt(height: number): string {
  return `M-42 ${-9 - height}v25q0 6.4 6 9.5l30 16.2q6 3.1 12 0l30-16.2q6-3.1 6-9.5v-25Z`;
}

function markings(stack: Stack, plain: boolean, withSymbol: boolean): VNode {
  return (
    <>
      {withSymbol && (
        <path
          class="piece-symbol"
          d={SYMBOLS[colourName(topColour(stack))]}
          transform={plain ? 'scale(1.7)' : 'translate(0 -19)scale(1.05)'}
        />
      )}
      {!plain && <text y={withSymbol ? 23 : 13}>{runLength(stack)}</text>}
    </>
  );
}

function stackPicture(stack: Stack, face: VNode): VNode {
  const thickness = layerThickness(stack.length);
  const height = heightOf(stack.length);
  const colourAt = (count: number): string => colourName(topColour(stack.slice(0, count)));
  const top = colourName(topColour(stack));
  return (
    <>
      <path class="piece-shadow" d={SHADOW} />
      {range(stack.length).map((layer) => (
        <path class="piece-side" data-colour={colourAt(layer + 1)} d={sideAt(layer * thickness)} />
      ))}
      <path
        class="piece-shade"
        d={`M0 ${-height}V43.3q3 0 6-1.6L36 25.5q6-3.1 6-9.5V${-height}Z`}
      />
      <g data-colour={top} transform={`translate(0 ${-height})`}>
        <path class="piece-face" d={FACE} />
        <path class="piece-inlay" d={INLAY} />
        {face}
      </g>
    </>
  );
}

const ROCK_PICTURE = (
  <g class="piece-rock">
    <path d="M-39 14-35-20-12-41 18-38 37-14 40 17 19 35-17 36Z" fill="#66625f" />
    <path d="M-35-20-12-41 18-38 25-15 4 3-22-2Z" fill="#b9b4ad" />
    <path d="M-39 14-35-20-22-2 4 3-1 36-17 36Z" fill="#8d8882" />
    <path d="M25-15 37-14M4 3l17 11 19 3M-8-27l9 7-3 9" fill="none" />
  </g>
);

interface PieceProps {
  /** A stack or a rock. */
  content: Content;
  /** Leaves the number off, for a token on its way. */
  plain?: boolean;
  /** Drawn on top in place of the symbol and the number. */
  face?: VNode;
}

/** A picture 1em square, centred on the piece's base. A stack rises above it. */
export function Piece({ content, plain = false, face }: PieceProps): VNode {
  const withSymbol = symbolsOn.value;
  return useMemo(
    () => (
      <svg class="piece" viewBox="-50 -50 100 100" aria-hidden="true">
        {content === ROCK
          ? ROCK_PICTURE
          : stackPicture(content, face ?? markings(content, plain, withSymbol))}
      </svg>
    ),
    [content, plain, face, withSymbol],
  );
}
