import './celebration.css';
import { range } from '@sixfold/engine';
import type { Colour, Hole } from '@sixfold/engine/checkers';
import type { VNode } from 'preact';
import { PAINT } from '../../shared/checkers-seats';
import { placedAt, spotOf } from './geometry';

const SCRAPS_PER_MARBLE = 5;
/** In radians. Steps of it never line up, so the scraps look scattered. */
const GOLDEN_ANGLE = 2.4;
/** How much of its way to the middle a scrap drifts, which keeps the burst over the board. */
const INWARD = 0.45;

interface ConfettiProps {
  colour: Colour;
  /** The marbles that throw it, in the order in which they leap. */
  from: readonly Hole[];
  bottom: Colour;
}

export function Confetti({ colour, from, bottom }: ConfettiProps): VNode {
  function scrapOf(hole: Hole, order: number, scrap: number): VNode {
    const start = spotOf(hole, bottom);
    const angle = GOLDEN_ANGLE * (order * SCRAPS_PER_MARBLE + scrap);
    const reach = 1.4 + 0.7 * scrap;
    const style = {
      ...placedAt(start),
      '--order': order,
      '--across': reach * Math.cos(angle) - INWARD * start.x,
      '--down': reach * Math.sin(angle) - INWARD * start.y,
    };
    return <i class="on-board" style={style} />;
  }

  return (
    <div class="star-confetti" data-colour={PAINT[colour]}>
      {from.flatMap((hole, order) =>
        range(SCRAPS_PER_MARBLE).map((scrap) => scrapOf(hole, order, scrap)),
      )}
    </div>
  );
}
