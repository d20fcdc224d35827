import { at } from '../list';
import { type Board, type Cell, type Content, FREE, ROCK, withContent } from './board';
import type { Hand } from './deal';
import type { Colour, Stack } from './stack';

export interface Hop {
  readonly from: Cell;
  readonly to: Cell;
  readonly count: number;
}

export interface MergeEvent {
  readonly type: 'merge';
  readonly colour: Colour;
  readonly centre: Cell;
  readonly hops: readonly Hop[];
  readonly combo: number;
}

export interface CollectEvent {
  readonly type: 'collect';
  readonly colour: Colour;
  readonly cell: Cell;
  readonly count: number;
  /** Fever included. */
  readonly points: number;
  /** The rocks that broke, in rising order. */
  readonly rocks: readonly Cell[];
  readonly combo: number;
}

export type CascadeEvent = MergeEvent | CollectEvent;

/** Why a game ended. `ended` is the `e` action: the player gave up, or time ran out. */
export type Ending = 'goal' | 'board-full' | 'no-stacks-left' | 'ended' | 'action-limit';

/** What an action brought about, in order, for a screen to play back. */
export type GameEvent =
  | { readonly type: 'place'; readonly slot: number; readonly cell: Cell; readonly stack: Stack }
  | CascadeEvent
  | { readonly type: 'fever'; readonly stacks: number }
  | { readonly type: 'time'; readonly msGained: number }
  | { readonly type: 'rock'; readonly cell: Cell }
  | { readonly type: 'hammer'; readonly cell: Cell; readonly removed: Content }
  | { readonly type: 'reroll' }
  | { readonly type: 'hand'; readonly hand: Hand }
  | { readonly type: 'end'; readonly ending: Ending };

function withoutTokens(board: Board, cell: Cell, count: number): Board {
  return withContent(board, cell, at(board.cells, cell).slice(0, -count) || FREE);
}

export function boardAfterHop(board: Board, colour: Colour, { from, to, count }: Hop): Board {
  const received = at(board.cells, to) + colour.repeat(count);
  return withContent(withoutTokens(board, from, count), to, received);
}

/** The engine moves tokens through this function too, so a playback cannot drift from the game. */
export function boardAfter(board: Board, event: GameEvent): Board {
  switch (event.type) {
    case 'place':
      return withContent(board, event.cell, event.stack);
    case 'merge':
      return event.hops.reduce((current, hop) => boardAfterHop(current, event.colour, hop), board);
    case 'collect':
      return event.rocks.reduce(
        (current, rock) => withContent(current, rock, FREE),
        withoutTokens(board, event.cell, event.count),
      );
    case 'rock':
      return withContent(board, event.cell, ROCK);
    case 'hammer':
      return withContent(board, event.cell, FREE);
    default:
      return board;
  }
}
