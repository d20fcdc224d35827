import './board.css';
import { type ReadonlySignal, useComputed } from '@preact/signals';
import { at } from '@sixfold/engine';
import { type Board, type Cell, FREE, HOLE } from '@sixfold/engine/stacks';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Effect, Effects } from './effects';
import { CELL_WIDTH, hexagon, type Layout, layoutOf, placedAt } from './geometry';
import { Piece } from './Piece';
import { cellsIn, type Preview } from './preview';
import { Slab } from './Slab';
import { Trails } from './Trails';

/** A piece that has just come down, or whose run is about to be collected. */
export interface Motion {
  readonly cell: Cell;
  readonly kind: 'drop' | 'swell';
  readonly ms: number;
}

interface Shown {
  readonly board: Board;
  readonly motion?: Motion | undefined;
}

export interface BoardViewProps {
  /** Signals, which must stay the same ones: a cascade then draws only the cells that it changes. */
  playback: {
    readonly scene: ReadonlySignal<Shown>;
    readonly effects: ReadonlySignal<readonly Effect[]>;
  };
  /** Makes the board one picture with this description. */
  label?: string | undefined;
  preview?: Preview | undefined;
  /** Cells to ring, such as a suggested move. */
  marked?: readonly Cell[] | undefined;
  /** A stack to make transparent. */
  seeThrough?: Cell | undefined;
  /** What lies between the wood and the pieces: the cells' buttons. */
  children?: ComponentChildren;
}

const RING = hexagon(92);

interface PieceOnCellProps {
  scene: ReadonlySignal<Shown>;
  layout: Layout;
  cell: Cell;
  /** The stack that a preview holds over the cell. */
  ghost: string | undefined;
  look: 'ghost' | 'see-through' | 'aside' | undefined;
}

function PieceOnCell({ scene, layout, cell, ghost, look }: PieceOnCellProps): VNode | null {
  const content = useComputed(() => scene.value.board.cells[cell] ?? FREE).value;
  const motion = useComputed(() =>
    scene.value.motion?.cell === cell ? scene.value.motion : undefined,
  ).value;
  if ((ghost ?? content) === FREE) return null;
  return (
    <div
      class="board-piece"
      style={{ ...placedAt(at(layout.centres, cell)), animationDuration: `${motion?.ms ?? 0}ms` }}
      data-piece={cell}
      data-look={look}
      data-motion={motion?.kind}
    >
      <Piece content={ghost ?? content} />
    </div>
  );
}

/**
 * Draws what it is told and knows no rule. It is as wide as its parent, unless that would make it
 * taller than the nearest `container-type: size` around it.
 */
export function BoardView(props: BoardViewProps): VNode {
  const { playback, label, preview, marked = [] } = props;
  const { scene, effects } = playback;
  const grid = useComputed(() => scene.value.board.grid).value;
  const { board } = scene.peek();
  const layout = useMemo(() => layoutOf(grid), [grid]);
  const cells = [...board.cells.keys()].filter((cell) => board.cells[cell] !== HOLE);
  const slab = useMemo(() => <Slab layout={layout} cells={cells} />, [layout]);
  const involved = cellsIn(preview?.events ?? []);

  function lookOf(cell: Cell): PieceOnCellProps['look'] {
    if (cell === preview?.cell) return 'ghost';
    if (cell === props.seeThrough) return 'see-through';
    return involved.length > 0 && !involved.includes(cell) ? 'aside' : undefined;
  }

  const size = { '--across': layout.width / CELL_WIDTH, '--down': layout.height / CELL_WIDTH };
  return (
    <div class="board" style={size} role={label ? 'img' : undefined} aria-label={label}>
      <div translate={false}>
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
        <div class="board-layer">
          {cells.map((cell) => (
            <PieceOnCell
              key={cell}
              scene={scene}
              layout={layout}
              cell={cell}
              ghost={cell === preview?.cell ? preview.stack : undefined}
              look={lookOf(cell)}
            />
          ))}
        </div>
        <div class="board-layer" aria-hidden="true">
          {preview && <Trails layout={layout} preview={preview} />}
          <Effects layout={layout} effects={effects} />
        </div>
      </div>
    </div>
  );
}
