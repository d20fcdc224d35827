import './trails.css';
import { at } from '@sixfold/engine';
import type { Cell } from '@sixfold/engine/stacks';
import type { VNode } from 'preact';
import { colourName } from './colour';
import { em, type Layout, placedAt, type Point, tokensIn, topOf } from './geometry';
import { type Preview, type Trail, trailsOf } from './preview';

const FAINTEST = 0.45;
const FADING = 0.78;
const LANE_WIDTH = 20;

/** Trails between the same two cells run side by side: the middle, then one side, then the other. */
function laneOf(trail: Trail, earlier: readonly Trail[]): number {
  const ends = [trail.from, trail.to];
  const taken = earlier.filter(({ from, to }) => ends.includes(from) && ends.includes(to)).length;
  const side = (taken % 2 === 0 ? -1 : 1) * Math.sign(trail.to - trail.from);
  return side * Math.ceil(taken / 2) * LANE_WIDTH;
}

export function Trails({ layout, preview }: { layout: Layout; preview: Preview }): VNode {
  const { board, events } = preview;
  const trails = trailsOf(events);
  const topAt = (cell: Cell): Point => topOf(layout, cell, tokensIn(at(board.cells, cell)));

  const lines = trails.map((trail, index) => {
    const from = topAt(trail.from);
    const to = topAt(trail.to);
    const lane = laneOf(trail, trails.slice(0, index));
    const style = {
      ...placedAt(from),
      width: em(Math.hypot(to.x - from.x, to.y - from.y)),
      transform: `rotate(${Math.atan2(to.y - from.y, to.x - from.x)}rad) translateY(${em(lane)})`,
      opacity: Math.max(FAINTEST, FADING ** trail.merge),
    };
    return (
      <div class="trail" data-colour={colourName(trail.colour)} style={style}>
        <i />
      </div>
    );
  });
  // The first merge is drawn last, on top.
  return <>{lines.reverse()}</>;
}
