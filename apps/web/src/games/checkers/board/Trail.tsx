import './trail.css';
import type { Colour, Move } from '@sixfold/engine/checkers';
import type { VNode } from 'preact';
import { PAINT } from '../words';
import { pointsOf, spotOf } from './geometry';

export interface PlayedMove extends Move {
  readonly colour: Colour;
}

/** A move that was played: a line in its colour, from a dot where it began to a ring where it ended. */
export function Trail({ move }: { move: PlayedMove }): VNode {
  const [start, end] = [spotOf(move.from), spotOf(move.to)];
  return (
    <g class="last-move" data-colour={PAINT[move.colour]}>
      <polyline class="edge" points={pointsOf(move.path)} />
      <polyline points={pointsOf(move.path)} />
      <circle cx={start.x} cy={start.y} r="0.17" />
      <circle class="ring" cx={end.x} cy={end.y} r="0.5" />
    </g>
  );
}

/** An arc for each jump, over the marble that it clears. */
function arcsOf({ path, jumps }: Move): string {
  const ends = path.map((hole) => pointsOf([hole]));
  return `M${ends.join(jumps > 0 ? 'A2.4 2.4 0 0 1 ' : 'L')}`;
}

/** A move that could be played, with a dot at each landing. */
export function Route({ move }: { move: Move }): VNode {
  return (
    <g class="route">
      <path class="edge" d={arcsOf(move)} />
      <path d={arcsOf(move)} />
      {move.path.slice(1).map((hole) => {
        const { x, y } = spotOf(hole);
        return <circle cx={x} cy={y} r={hole === move.to ? 0.3 : 0.16} />;
      })}
    </g>
  );
}
