import './trail.css';
import type { Colour, Move } from '@sixfold/engine/checkers';
import type { VNode } from 'preact';
import { PAINT } from '../../shared/checkers-seats';
import { pointsOf, spotOf } from './geometry';

export interface PlayedMove extends Move {
  readonly colour: Colour;
}

/** A move that was played: a line in its colour, from a dot where it began to a ring where it ended. */
export function Trail({ move, bottom }: { move: PlayedMove; bottom: Colour }): VNode {
  const [start, end] = [spotOf(move.from, bottom), spotOf(move.to, bottom)];
  return (
    <g class="last-move" data-colour={PAINT[move.colour]}>
      <polyline class="edge" points={pointsOf(move.path, bottom)} />
      <polyline points={pointsOf(move.path, bottom)} />
      <circle cx={start.x} cy={start.y} r="0.17" />
      <circle class="ring" cx={end.x} cy={end.y} r="0.5" />
    </g>
  );
}

/** An arc for each jump, over the marble that it clears. */
function arcsOf({ path, jumps }: Move, bottom: Colour): string {
  const ends = path.map((hole) => pointsOf([hole], bottom));
  return `M${ends.join(jumps > 0 ? 'A2.4 2.4 0 0 1 ' : 'L')}`;
}

/** A move that could be played, with a dot at each landing. */
export function Route({ move, bottom }: { move: Move; bottom: Colour }): VNode {
  return (
    <g class="route">
      <path class="edge" d={arcsOf(move, bottom)} />
      <path d={arcsOf(move, bottom)} />
      {move.path.slice(1).map((hole) => {
        const { x, y } = spotOf(hole, bottom);
        return <circle cx={x} cy={y} r={hole === move.to ? 0.3 : 0.16} />;
      })}
    </g>
  );
}
