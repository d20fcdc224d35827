import './board.css';
import { at } from '@sixfold/engine';
import { type Board, boardAfter, type Cell, FREE, HOLE } from '@sixfold/engine/stacks';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Burst, type Flight, FlyingToken, Shards } from './effects';
import { CELL_WIDTH, hexagon, layoutOf, placedAt } from './geometry';
import { Piece } from './Piece';
import { cellsIn, type Preview } from './preview';
import { Slab } from './Slab';
import { Trails } from './Trails';

export interface BoardViewProps {
  board: Board;
  /** Makes the board one picture with this description. */
  label?: string | undefined;
  preview?: Preview | undefined;
  /** Cells to ring, such as a suggested move. */
  marked?: readonly Cell[] | undefined;
  /** A stack to make transparent. */
  seeThrough?: Cell | undefined;
  /** The cell whose piece has just come down. */
  dropped?: Cell | undefined;
  flights?: readonly Flight[];
  bursts?: readonly Burst[];
  /** What lies between the wood and the pieces: the cells' buttons. */
  children?: ComponentChildren;
}

const RING = hexagon(92);

/**
 * Draws what it is told and knows no rule. It is as wide as its parent, unless that would make it
 * taller than the nearest `container-type: size` around it.
 */
export function BoardView(props: BoardViewProps): VNode {
  const { board, label, preview, marked = [], flights = [], bursts = [] } = props;
  const layout = useMemo(() => layoutOf(board.grid), [board.grid]);
  const cells = [...board.cells.keys()].filter((cell) => board.cells[cell] !== HOLE);
  const slab = useMemo(() => <Slab layout={layout} cells={cells} />, [layout, cells.join()]);
  const shown = preview ? boardAfter(board, { type: 'place', slot: 0, ...preview }) : board;

  const pieces = useMemo(() => {
    const involved = cellsIn(preview?.events ?? []);
    const occupied = cells.filter((cell) => shown.cells[cell] !== FREE);
    return occupied.map((cell) => (
      <div
        key={cell}
        class="board-piece"
        style={placedAt(at(layout.centres, cell))}
        data-piece={cell}
        data-ghost={cell === preview?.cell || undefined}
        data-aside={(involved.length > 0 && !involved.includes(cell)) || undefined}
        data-see-through={cell === props.seeThrough || undefined}
        data-dropped={cell === props.dropped || undefined}
      >
        <Piece content={at(shown.cells, cell)} />
      </div>
    ));
  }, [board, preview, props.seeThrough, props.dropped]);

  const size = { '--across': layout.width / CELL_WIDTH, '--down': layout.height / CELL_WIDTH };
  return (
    <div class="board" style={size} role={label ? 'img' : undefined} aria-label={label}>
      <div>
        {slab}
        {marked.map((cell) => (
          <svg
            key={cell}
            class="board-ring"
            viewBox="-50 -50 100 100"
            style={placedAt(at(layout.centres, cell))}
            aria-hidden="true"
          >
            <path d={RING} />
          </svg>
        ))}
        {props.children}
        <div class="board-layer">{pieces}</div>
        <div class="board-layer" aria-hidden="true">
          {preview && <Trails layout={layout} board={shown} events={preview.events} />}
          {flights.map((flight) => (
            <FlyingToken key={flight} layout={layout} flight={flight} />
          ))}
          {bursts.map((burst) => (
            <Shards key={burst} layout={layout} burst={burst} />
          ))}
        </div>
      </div>
    </div>
  );
}
