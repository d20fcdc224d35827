import './board.css';
import type { ReadonlySignal } from '@preact/signals';
import {
  type Colour,
  type Hole,
  HOLES,
  isFrozen,
  type Move,
  type Position,
  seatedColours,
} from '@sixfold/engine/checkers';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { text } from '../text';
import { placedAt, type Spot, spotOf } from './geometry';
import { holeLabel } from './hole-label';
import { hop } from './hop';
import { holeAfterKey, stopAfterTab } from './keys';
import { Marble } from './Marble';
import { type PlayedMove, Route, Trail } from './Trail';
import { usePicking } from './use-picking';
import { holeOfButton, usePointer } from './use-pointer';
import { VIEW_BOX, Wood } from './Wood';

const NO_MOVES: readonly Move[] = [];
const MIDDLE: Hole = 60;

interface BoardProps {
  position: Position;
  /** What the person at the screen may play: the same list for as long as the position stands. */
  moves?: readonly Move[] | undefined;
  onMove?: (move: Move) => void;
  trails?: readonly PlayedMove[];
  /** The move that has just led to `position`, to be seen hopping. */
  arriving?: Move | undefined;
  /** A move to point out. */
  advice?: Move | undefined;
}

interface PieceProps {
  hole: Hole;
  colour: Colour;
  look: 'lifted' | 'frozen' | undefined;
  held: ReadonlySignal<Spot | undefined> | undefined;
}

function Piece({ hole, colour, look, held }: PieceProps): VNode {
  const style = placedAt(held?.value ?? spotOf(hole));
  return (
    <span class="on-board marble-seat" data-hole={hole} data-look={look} style={style}>
      <Marble colour={colour} />
    </span>
  );
}

/** It is told the legal moves and knows no rule, so the game, the help and replays all use it. */
export function Board(props: BoardProps): VNode {
  const { position, moves = NO_MOVES, trails = [], arriving, advice } = props;
  const element = useRef<HTMLDivElement>(null);
  const dropped = useRef(false);
  const [cursor, setCursor] = useState(MIDDLE);
  const [aim, setAim] = useState<Hole>();

  const picking = usePicking(moves, advice, (move) => {
    dropped.current = held.peek() !== undefined;
    props.onMove?.(move);
  });
  const { held, handlers } = usePointer(picking, setAim);
  const { picked, movable, marked } = picking;
  const stops = picked === undefined ? movable : marked;
  const route = picking.moveTo(aim) ?? advice;

  useLayoutEffect(() => {
    const marble = arriving && element.current?.querySelector(`[data-hole="${arriving.to}"]`);
    if (marble) hop(marble, arriving, { dropped: dropped.current });
    dropped.current = false;
  }, [arriving]);

  function holeToFocus(from: Hole, { key, shiftKey }: KeyboardEvent): Hole | undefined {
    if (key === 'Escape') return picked;
    if (key !== 'Tab') return holeAfterKey(from, key);
    const browserKnowsTheWay = picked === undefined && stops.includes(from);
    return browserKnowsTheWay ? undefined : stopAfterTab(from, stops, shiftKey);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const next = holeToFocus(holeOfButton(event) ?? cursor, event);
    if (next === undefined) return;
    event.preventDefault();
    if (event.key === 'Escape') picking.letGo();
    element.current?.querySelectorAll('button')[next]?.focus();
  }

  function lookOf(hole: Hole, colour: Colour): PieceProps['look'] {
    if (hole === (picked ?? advice?.from)) return 'lifted';
    return position.turn && isFrozen(position, colour) ? 'frozen' : undefined;
  }

  function buttonOf(hole: Hole): VNode {
    const offer = { canMove: movable.includes(hole), arrival: picking.moveTo(hole) };
    // With nothing to play, the board keeps one stop from which to explore it.
    const isStop = stops.length > 0 ? stops.includes(hole) : hole === cursor;
    return (
      <button
        type="button"
        class={offer.arrival ? 'on-board hole marked' : 'on-board hole'}
        style={placedAt(spotOf(hole))}
        value={hole}
        tabIndex={isStop ? 0 : -1}
        aria-label={holeLabel(position, hole, offer)}
        aria-disabled={offer.canMove || offer.arrival ? undefined : true}
        aria-pressed={hole === picked ? true : undefined}
        onFocus={() => {
          setCursor(hole);
          setAim(hole);
        }}
      />
    );
  }

  return (
    <div class="star-stage">
      <div
        {...handlers}
        ref={element}
        class="star-board"
        role="group"
        aria-label={text.value.board}
        onKeyDown={onKeyDown}
        onContextMenu={(event) => event.preventDefault()}
      >
        <Wood seated={seatedColours(position)} turn={position.turn} />
        <svg viewBox={VIEW_BOX} aria-hidden="true">
          {trails.map((move) => (
            <Trail key={move.colour} move={move} />
          ))}
        </svg>
        {position.pieces.map(
          (colour, hole) =>
            colour && (
              <Piece
                key={hole}
                hole={hole}
                colour={colour}
                look={lookOf(hole, colour)}
                held={hole === picked ? held : undefined}
              />
            ),
        )}
        <svg viewBox={VIEW_BOX} aria-hidden="true">
          {route && <Route move={route} />}
        </svg>
        <div>{HOLES.map(buttonOf)}</div>
      </div>
    </div>
  );
}
