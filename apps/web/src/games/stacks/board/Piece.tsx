import './piece.css';
import { type Content, isStack, topColour } from '@sixfold/engine/stacks';
import type { VNode } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import { symbolsOn } from '../../../platform/browser/preferences';
import { BASELINE, type Mark, type Shape } from './art/picture';
import { markingOf, pictureOf } from './art/pieces';
import { colourName } from './colour';
import { FOOT, heightOf } from './geometry';

function shapeInSvg({ path, fill }: Shape, id: string): VNode {
  if (typeof fill === 'string') return <path d={path} fill={fill} />;
  const { from, to, stops } = fill;
  return (
    <>
      <linearGradient
        id={id}
        gradientUnits="userSpaceOnUse"
        x1={from.x}
        y1={from.y}
        x2={to.x}
        y2={to.y}
      >
        {stops.map(([offset, colour]) => (
          <stop offset={offset} stop-color={colour} />
        ))}
      </linearGradient>
      <path d={path} fill={`url(#${id})`} />
    </>
  );
}

function markInSvg(mark: Mark): VNode {
  const { x, y, size, fill } = mark;
  return 'symbol' in mark ? (
    <path d={mark.symbol} fill={fill} transform={`translate(${x} ${y})scale(${size / 20})`} />
  ) : (
    <text x={x} y={y + BASELINE * size} font-size={size} fill={fill}>
      {mark.text}
    </text>
  );
}

interface PieceProps {
  /** A stack or a rock. */
  content: Content;
  /** Leaves the number off. */
  plain?: boolean;
  /** Drawn on top in place of the symbol and the number. */
  face?: VNode;
}

/** A piece away from the board, 1em square like a cell. A tall stack rises a little above it. */
export function Piece({ content, plain = false, face }: PieceProps): VNode {
  const id = useId();
  const marking = face ? 'nothing' : markingOf(symbolsOn.value, !plain);
  return useMemo(() => {
    const { shapes, marks } = pictureOf(content, marking);
    return (
      <svg class="piece" viewBox="-50 -50 100 100" aria-hidden="true">
        {shapes.map((shape, index) => shapeInSvg(shape, `${id}-${index}`))}
        {marks.map(markInSvg)}
        {face && isStack(content) && (
          <g
            class="piece-face"
            data-colour={colourName(topColour(content))}
            transform={`translate(0 ${FOOT - heightOf(content.length)})`}
          >
            {face}
          </g>
        )}
      </svg>
    );
  }, [content, marking, face]);
}
