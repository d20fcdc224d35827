import './trails.css';
import { at } from '@sixfold/engine';
import type { Cell } from '@sixfold/engine/stacks';
import type { VNode } from 'preact';
import { Icon } from '../../../platform/ui/Icon';
import { colourName } from './colour';
import { em, type Layout, placedAt, type Point, tokensIn, topOf } from './geometry';
import { HOVER } from './poses';
import { outcomesOf, type Preview, type Trail, trailsOf } from './preview';

const FAINTEST = 0.6;
const FADING = 0.85;
const LANE_WIDTH = 17;
/** Half of the oval on a face that holds its symbol and number, and that no trail enters. */
const KEPT_CLEAR = { x: 22, y: 33 };

/** Trails between the same two cells run side by side: the middle, then one side, then the other. */
function laneOf(trail: Trail, earlier: readonly Trail[]): number {
  const ends = [trail.from, trail.to];
  const taken = earlier.filter(({ from, to }) => ends.includes(from) && ends.includes(to)).length;
  const side = (taken % 2 === 0 ? -1 : 1) * Math.sign(trail.to - trail.from);
  return side * Math.ceil(taken / 2) * LANE_WIDTH;
}

function clearanceAt(angle: number): number {
  return 1 / Math.hypot(Math.cos(angle) / KEPT_CLEAR.x, Math.sin(angle) / KEPT_CLEAR.y);
}

/** A dotted line for each hop of a preview, and on each receiving stack what it will come to. */
export function Trails({ layout, preview }: { layout: Layout; preview: Preview }): VNode {
  const { board, events } = preview;
  const trails = trailsOf(events);

  function topAt(cell: Cell): Point {
    const { x, y } = topOf(layout, cell, tokensIn(at(board.cells, cell)));
    return { x, y: cell === preview.cell ? y - HOVER : y };
  }

  const lines = trails.map((trail, index) => {
    const from = topAt(trail.from);
    const to = topAt(trail.to);
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    const clear = clearanceAt(angle);
    const lane = laneOf(trail, trails.slice(0, index));
    const style = {
      ...placedAt(from),
      width: em(Math.hypot(to.x - from.x, to.y - from.y) - 2 * clear),
      transform: `rotate(${angle}rad) translate(${em(clear)},${em(lane)})`,
      opacity: Math.max(FAINTEST, FADING ** trail.merge),
    };
    return (
      <div class="trail" data-colour={colourName(trail.colour)} style={style}>
        <i />
      </div>
    );
  });
  // The first merge is drawn over the others, and the counts over all.
  return (
    <>
      {lines.reverse()}
      {outcomesOf(preview).map(({ cell, colour, count, isCollected }) => (
        <b
          key={cell}
          class="comes-to figure"
          data-colour={colourName(colour)}
          data-collected={isCollected || undefined}
          style={placedAt(topAt(cell))}
        >
          <span>
            {isCollected ? <Icon name="check" /> : '='}
            {count}
          </span>
        </b>
      ))}
    </>
  );
}
