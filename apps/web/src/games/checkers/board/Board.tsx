import './board.css';
import type { ReadonlySignal } from '@preact/signals';
import {
  type Colour,
  type Hole,
  HOLES,
  holesOf,
  isFrozen,
  type Move,
  type Position,
  seatedColours,
  stepsToTip,
} from '@sixfold/engine/checkers';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { fewerEffects } from '../../../platform/browser/preferences';
import { text } from '../text';
import { Confetti } from './Confetti';
import { placedAt, type Spot, spotOf } from './geometry';
import { holeLabel } from './hole-label';
import { hop } from './hop';
import { holeAfterKey, stopAfterTab } from './keys';
import { Marble } from './Marble';
import { type PlayedMove, Route, Trail } from './Trail';
import { inScreenOrder } from './turning';
import { usePicking } from './use-picking';
import { holeOfButton, usePointer } from './use-pointer';
import { VIEW_BOX, Wood } from './Wood';

const NO_MOVES: readonly Move[] = [];
const MIDDLE: Hole = 60;

export interface Celebration {
  readonly colour: Colour;
  readonly ms: number;
}

interface BoardProps {
  position: Position;
  /** The colour whose point is at the bottom of the screen. */
  bottom?: Colour;
  /** What the person at the screen may play: the same list for as long as the position stands. */
  moves?: readonly Move[] | undefined;
  onMove?: (move: Move) => void;
  trails?: readonly PlayedMove[];
  /** The move that has just led to `position`, to be seen hopping. */
  arriving?: Move | undefined;
  /** A move to point out. */
  advice?: Move | undefined;
  /** The colour whose marbles are ringed with gold. */
  winner?: Colour | undefined;
  celebration?: Celebration | undefined;
}

interface PieceProps {
  hole: Hole;
  spot: Spot;
  colour: Colour;
  look: 'lifted' | 'frozen' | 'gilded' | 'leaping' | undefined;
  /** Its place among the marbles that leap. */
  order: number;
  held: ReadonlySignal<Spot | undefined> | undefined;
}

function Piece({ hole, spot, colour, look, order, held }: PieceProps): VNode {
  const style = { ...placedAt(held?.value ?? spot), '--order': order };
  return (
    <span class="on-board marble-seat" data-hole={hole} data-look={look} style={style}>
      <Marble colour={colour} />
    </span>
  );
}

/** From the last marble home to the tip of the destination. */
function leapersOf(position: Position, colour: Colour): Hole[] {
  const holes = holesOf(position, colour);
  return holes.sort((one, other) => stepsToTip(colour, other) - stepsToTip(colour, one));
}

/** It is told the legal moves and knows no rule, so the game, the help and replays all use it. */
export function Board(props: BoardProps): VNode {
  const { position, moves = NO_MOVES, trails = [], bottom = 'r', arriving, celebration } = props;
  const element = useRef<HTMLDivElement>(null);
  const dropped = useRef(false);
  const [cursor, setCursor] = useState(MIDDLE);
  const [aim, setAim] = useState<Hole>();

  const picking = usePicking(moves, props.advice, (move) => {
    dropped.current = held.peek() !== undefined;
    props.onMove?.(move);
  });
  const { picked, movable, marked, advice } = picking;
  const ownPieces = position.turn ? holesOf(position, position.turn) : [];
  const meant = props.advice ? [...ownPieces, props.advice.to] : ownPieces;
  const { held, handlers } = usePointer(picking, { bottom, meant, aimAt: setAim });
  const holes = useMemo(() => inScreenOrder(HOLES, bottom), [bottom]);
  const stops = inScreenOrder(picked === undefined ? [...movable, ...marked] : marked, bottom);
  const route = picking.moveTo(aim) ?? advice;
  const leapers = celebration ? leapersOf(position, celebration.colour) : [];

  useLayoutEffect(() => {
    const marble = arriving && element.current?.querySelector(`[data-hole="${arriving.to}"]`);
    if (marble) hop(marble, arriving, { dropped: dropped.current, bottom });
    dropped.current = false;
  }, [arriving]);

  function holeToFocus(from: Hole, { key, shiftKey }: KeyboardEvent): Hole | undefined {
    if (key === 'Escape') return picked;
    if (key !== 'Tab') return holeAfterKey(from, key, bottom);
    const browserKnowsTheWay = picked === undefined && stops.includes(from);
    return browserKnowsTheWay ? undefined : stopAfterTab(from, stops, shiftKey);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const next = holeToFocus(holeOfButton(event) ?? cursor, event);
    if (next === undefined) return;
    event.preventDefault();
    if (event.key === 'Escape') picking.letGo();
    element.current?.querySelector<HTMLElement>(`button[value="${next}"]`)?.focus();
  }

  function lookOf(hole: Hole, colour: Colour): PieceProps['look'] {
    if (hole === (picked ?? advice?.from)) return 'lifted';
    if (leapers.includes(hole)) return 'leaping';
    if (colour === props.winner) return 'gilded';
    return position.turn && isFrozen(position, colour) ? 'frozen' : undefined;
  }

  function buttonOf(hole: Hole): VNode {
    const offer = { canMove: movable.includes(hole), arrival: picking.moveTo(hole) };
    // With nothing to play, the board keeps one stop from which to explore it.
    const isStop = stops.length > 0 ? stops.includes(hole) : hole === cursor;
    return (
      <button
        key={hole}
        type="button"
        class={offer.arrival ? 'on-board hole marked' : 'on-board hole'}
        style={placedAt(spotOf(hole, bottom))}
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
        style={celebration && { '--celebration': `${celebration.ms}ms` }}
        role="group"
        aria-label={text.value.board}
        onKeyDown={onKeyDown}
        onContextMenu={(event) => event.preventDefault()}
      >
        <Wood seated={seatedColours(position)} turn={position.turn} bottom={bottom} />
        <svg viewBox={VIEW_BOX} aria-hidden="true">
          {trails.map((move) => (
            <Trail key={move.colour} move={move} bottom={bottom} />
          ))}
        </svg>
        {position.pieces.map(
          (colour, hole) =>
            colour && (
              <Piece
                key={hole}
                hole={hole}
                spot={spotOf(hole, bottom)}
                colour={colour}
                order={leapers.indexOf(hole)}
                look={lookOf(hole, colour)}
                held={hole === picked ? held : undefined}
              />
            ),
        )}
        <svg viewBox={VIEW_BOX} aria-hidden="true">
          {route && <Route move={route} bottom={bottom} />}
        </svg>
        {celebration && !fewerEffects.value && (
          <Confetti colour={celebration.colour} from={leapers} bottom={bottom} />
        )}
        <div>{holes.map(buttonOf)}</div>
      </div>
    </div>
  );
}
