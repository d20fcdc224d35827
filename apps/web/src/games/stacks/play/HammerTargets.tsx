import { at } from '@sixfold/engine';
import { FREE, HOLE, ROCK } from '@sixfold/engine/stacks';
import type { VNode } from 'preact';
import { faceShape, hexagon, layoutOf, tokensIn, topOf } from '../board/geometry';
import type { Playback } from '../playback/playback';

/** An outline on everything that the hammer can hit. */
export function HammerTargets({ playback }: { playback: Playback }): VNode {
  const { grid, cells } = playback.scene.value.board;
  const layout = layoutOf(grid);
  return (
    <svg class="hammer-targets" viewBox={`0 0 ${layout.width} ${layout.height}`}>
      {cells.map((content, cell) => {
        if (content === FREE || content === HOLE) return null;
        const outline =
          content === ROCK
            ? hexagon(86, at(layout.centres, cell))
            : faceShape(88, topOf(layout, cell, tokensIn(content)));
        return (
          <g key={cell} data-target={cell}>
            <path d={outline} />
            <path d={outline} />
          </g>
        );
      })}
    </svg>
  );
}
