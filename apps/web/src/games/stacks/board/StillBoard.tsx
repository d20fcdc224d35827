import './still-board.css';
import { at } from '@sixfold/engine';
import { FREE, parseBoard } from '@sixfold/engine/stacks';
import type { VNode } from 'preact';
import { sizeInCells } from './BoardView';
import { layoutOf, placedAt } from './geometry';
import { Piece } from './Piece';
import { Slab } from './Slab';

/** A board as an illustration, in the game's own ground and tokens. `board` is in its notation. */
export function StillBoard({ board }: { board: string }): VNode {
  const { grid, cells } = parseBoard(board);
  const layout = layoutOf(grid);
  return (
    <div class="still-board" aria-hidden="true" translate={false}>
      <div class="board" style={sizeInCells(layout)}>
        <div>
          <Slab layout={layout} cells={[...cells.keys()]} />
          {cells.map(
            (content, cell) =>
              content !== FREE && (
                <span key={cell} style={placedAt(at(layout.centres, cell))}>
                  <Piece content={content} plain />
                </span>
              ),
          )}
        </div>
      </div>
    </div>
  );
}
