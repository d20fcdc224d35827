import type { Point } from '../../board/geometry';
import type { Burst } from '../../board/scene';

/** A place in the window, and how wide a cell is there. */
export interface Spot extends Point {
  readonly cell: number;
}

/** What the page tells the painter, in the window's own pixels. */
export interface Launch {
  readonly burst: Burst;
  readonly spot: Spot;
  readonly score: Point;
  /** The canvas's pixels to one of the window's. */
  readonly density: number;
  /** A new sky, which takes the place of the last. */
  readonly canvas?: OffscreenCanvas;
  /** Launches are counted, and the painter answers with the last one when the sky is empty. */
  readonly number: number;
}
