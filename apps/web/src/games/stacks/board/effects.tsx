import './effects.css';
import type { ReadonlySignal } from '@preact/signals';
import { range } from '@sixfold/engine';
import type { Cell, Colour } from '@sixfold/engine/stacks';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { formatNumber } from '../../../platform/i18n/format';
import { colourName } from './colour';
import { em, type Layout, placedAt, topOf } from './geometry';
import { Piece } from './Piece';

/** One token on its way to a neighbour. */
export interface Flight {
  readonly colour: Colour;
  readonly from: Cell;
  readonly to: Cell;
  /** The tokens beneath it at each end. */
  readonly fromHeight: number;
  readonly toHeight: number;
  readonly ms: number;
}

/** Something leaves the board: a collection, or a smashed stack or rock. */
export interface Burst {
  readonly cell: Cell;
  /** A rock has none. */
  readonly colour?: Colour;
  readonly points?: number;
  readonly ms: number;
}

const ARC = 46;
const SHARDS = 7;

/**
 * Progress and angle. The token turns over the edge that it crosses; half-way, seen edge on, it
 * swaps faces so that it lands the right way up.
 */
const FLIP = [
  [0, 0],
  [0.25, 45],
  [0.5, 88],
  [0.5, -88],
  [0.75, -45],
  [1, 0],
] as const;

function FlyingToken({ layout, flight }: { layout: Layout; flight: Flight }): VNode {
  const element = useRef<HTMLDivElement>(null);
  const from = topOf(layout, flight.from, flight.fromHeight);
  const to = topOf(layout, flight.to, flight.toHeight);

  useLayoutEffect(() => {
    const [x, y] = [to.x - from.x, to.y - from.y];
    const keyframes = FLIP.map(([offset, angle]) => {
      const lift = 4 * ARC * offset * (1 - offset);
      const travel = `translate(${em(x * offset)},${em(y * offset - lift)})`;
      return { offset, transform: `${travel} rotate3d(${-y},${x},0,${angle}deg)` };
    });
    element.current?.animate(keyframes, { duration: flight.ms, fill: 'forwards' });
  }, []);

  return (
    <div ref={element} class="flight" style={placedAt(from)}>
      <Piece content={flight.colour} plain />
    </div>
  );
}

function Shards({ layout, burst }: { layout: Layout; burst: Burst }): VNode {
  const { cell, colour, points, ms } = burst;
  const style = { ...placedAt(topOf(layout, cell, 2)), '--ms': `${ms}ms` };
  return (
    <div class="burst" data-colour={colour && colourName(colour)} style={style}>
      {range(SHARDS).map((shard) => (
        <i style={{ '--turn': `${shard / SHARDS}turn` }} />
      ))}
      {points !== undefined && <b>+{formatNumber(points)}</b>}
    </div>
  );
}

export type Effect = Flight | Burst;

interface EffectsProps {
  layout: Layout;
  effects: ReadonlySignal<readonly Effect[]>;
}

/** An effect never changes, so it is drawn once and passed over while others come and go. */
function DrawnOnce({ layout, effect }: { layout: Layout; effect: Effect }): VNode {
  return useMemo(
    () =>
      'cell' in effect ? (
        <Shards layout={layout} burst={effect} />
      ) : (
        <FlyingToken layout={layout} flight={effect} />
      ),
    [layout, effect],
  );
}

export function Effects({ layout, effects }: EffectsProps): VNode {
  return (
    <>
      {effects.value.map((effect) => (
        <DrawnOnce key={effect} layout={layout} effect={effect} />
      ))}
    </>
  );
}
