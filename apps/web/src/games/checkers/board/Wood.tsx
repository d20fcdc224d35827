import './wood.css';
import { bestBy, range } from '@sixfold/engine';
import { type Colour, COLOURS, destinationOf, HOLES, stepsToTip } from '@sixfold/engine/checkers';
import type { VNode } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import { SYMBOLS } from '../../../platform/ui/colours';
import { PAINT } from '../../shared/checkers-seats';
import { pointsOf, spotOf } from './geometry';

/** The same frame as `--board-width` and `--board-height` in board.css. */
export const VIEW_BOX = '-6.66 -7.75 13.32 15.5';

/** The slab and its holes look the same however the board is turned, and keep their light. */
const UNTURNED: Colour = 'r';

const SLAB = pointsOf(
  COLOURS.map((colour) => bestBy(destinationOf(colour), [(hole) => -stepsToTip(colour, hole)])),
  UNTURNED,
);

/** Lines that wander about a knot-free plank, unevenly spaced. */
const GRAIN = range(46)
  .map((line) => {
    const x = line * 0.3 - 6.9 + 0.11 * Math.sin(line * 2.4);
    const sway = 0.35 + 0.3 * Math.sin(line / 3.5);
    return `M${x} -8q${sway} 3 0 7t${sway} 9`;
  })
  .join('');

function triangleOf(colour: Colour, bottom: Colour): string {
  const holes = [...destinationOf(colour)].sort(
    (first, second) => stepsToTip(colour, first) - stepsToTip(colour, second),
  );
  // The tip, and the two ends of the row of four.
  return pointsOf(
    holes.filter((_, index) => [0, 6, 9].includes(index)),
    bottom,
  );
}

function Slab({ id }: { id: string }): VNode {
  return (
    <svg class="wood-slab" viewBox={VIEW_BOX} aria-hidden="true">
      <linearGradient id={`${id}face`} x2="0.6" y2="1">
        <stop class="wood-lit" />
        <stop class="wood-plain" offset="0.75" />
      </linearGradient>
      <radialGradient id={`${id}hole`} cy="0.72" r="0.7">
        <stop class="wood-shaded" />
        <stop class="wood-hollow" offset="0.8" />
      </radialGradient>
      <mask id={`${id}top`}>
        <polygon points={SLAB} fill="#fff" stroke="#fff" stroke-width="1.2" />
      </mask>
      <polygon class="wood-side" points={SLAB} transform="translate(0 .26)" />
      <polygon class="wood-bevel" points={SLAB} />
      <g mask={`url(#${id}top)`}>
        <rect x="-7" y="-8" width="14" height="16" fill={`url(#${id}face)`} />
        <path class="wood-grain" d={GRAIN} />
        <path class="wood-grain broad" d={GRAIN} transform="scale(-3.1 1)" />
      </g>
    </svg>
  );
}

function Holes({ id }: { id: string }): VNode {
  return (
    <>
      {HOLES.map((hole) => spotOf(hole, UNTURNED)).map(({ x, y }) => (
        <>
          <circle class="wood-lip" cx={x} cy={y + 0.04} r="0.3" />
          <circle cx={x} cy={y} r="0.29" fill={`url(#${id}hole)`} />
        </>
      ))}
    </>
  );
}

interface WoodProps {
  seated: readonly Colour[];
  turn: Colour | null;
  bottom: Colour;
}

/** The empty board. Each destination is painted and signed for the colour that is heading there. */
export function Wood({ seated, turn, bottom }: WoodProps): VNode {
  const id = useId();
  const slab = useMemo(() => <Slab id={id} />, [id]);
  const holes = useMemo(() => <Holes id={id} />, [id]);
  return (
    <>
      {slab}
      <svg viewBox={VIEW_BOX} aria-hidden="true">
        {COLOURS.map((colour) => (
          <g
            class={colour === turn ? 'wood-point sought' : 'wood-point'}
            data-colour={seated.includes(colour) ? PAINT[colour] : undefined}
          >
            <polygon class="border" points={triangleOf(colour, bottom)} />
            <polygon points={triangleOf(colour, bottom)} />
          </g>
        ))}
        {holes}
        {seated.flatMap((colour) =>
          destinationOf(colour)
            .map((hole) => spotOf(hole, bottom))
            .map(({ x, y }) => (
              <path
                class="wood-sign"
                d={SYMBOLS[PAINT[colour]]}
                transform={`translate(${x} ${y}) scale(.016)`}
              />
            )),
        )}
      </svg>
    </>
  );
}
