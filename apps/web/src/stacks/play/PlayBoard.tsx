import { type Signal, useComputed } from '@preact/signals';
import { type Cell, isStack, type Stack } from '@sixfold/engine/stacks';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { vibrate } from '../../feedback/vibration';
import { SYMBOLS } from '../../ui/colours';
import { colourName } from '../board/colour';
import { layersOf } from '../board/layers';
import { PlayedBoard } from '../playback/PlayedBoard';
import { Cells } from './Cells';
import type { Grip } from './grip';
import type { Play } from './play';

const LONG_PRESS_MS = 350;

/** The cell that an event is about: that of a button, or of the stack that stands in front of it. */
export function cellOf({ target }: Event): Cell | undefined {
  const element = target instanceof Element && target.closest('[data-cell], [data-piece]');
  if (!(element instanceof HTMLElement)) return undefined;
  return Number(element.dataset.cell ?? element.dataset.piece);
}

/** The cell's name already says this to a screen reader. */
function Layers({ stack }: { stack: Stack }): VNode {
  return (
    <div class="layers card row figure" aria-hidden="true">
      {layersOf(stack).map(({ colour, count }) => (
        <span data-colour={colourName(colour)}>
          <svg viewBox="-10 -10 20 20">
            <path d={SYMBOLS[colourName(colour)]} />
          </svg>
          {count}
        </span>
      ))}
    </div>
  );
}

interface PlayBoardProps {
  play: Play;
  grip: Grip;
  cursor: Signal<Cell>;
  marked: readonly Cell[] | undefined;
  /** During a drag the carried stack aims, and no other finger does anything. */
  carrying: boolean;
}

export function PlayBoard({ play, grip, cursor, marked, carrying }: PlayBoardProps): VNode {
  const state = play.session.state.value;
  const inspected = grip.inspected.value;
  const content = inspected === undefined ? undefined : state.board.cells[inspected];
  const press = useRef<{ timer?: ReturnType<typeof setTimeout>; long?: boolean }>({});
  useEffect(() => () => clearTimeout(press.current.timer), []);

  // The lines belong to the board as it will be, so they wait for the playback to get there.
  const preview = useComputed(() => (play.playback.busy.value ? undefined : grip.preview.value));

  function startPress(event: PointerEvent): void {
    endPress();
    const cell = cellOf(event);
    press.current = {};
    if (cell === undefined || carrying || !isStack(state.board.cells[cell] ?? '')) return;
    press.current.timer = setTimeout(() => {
      press.current.long = true;
      grip.inspected.value = cell;
      vibrate(8);
    }, LONG_PRESS_MS);
  }

  function endPress(): void {
    clearTimeout(press.current.timer);
    if (press.current.long) grip.inspected.value = undefined;
  }

  function click(event: MouseEvent): void {
    const cell = cellOf(event);
    const endsLongPress = press.current.long && event.detail > 0;
    press.current = {};
    if (cell !== undefined && !endsLongPress && !carrying) grip.choose(cell);
  }

  function hover(event: PointerEvent, cell: Cell | undefined): void {
    if (event.pointerType !== 'touch' && !carrying) grip.aim.value = cell;
  }

  return (
    <div
      class="play-board"
      onClick={click}
      onPointerDown={startPress}
      onPointerUp={endPress}
      onPointerCancel={endPress}
      onPointerMove={(event) => hover(event, cellOf(event))}
      onPointerLeave={(event) => {
        endPress();
        hover(event, undefined);
      }}
    >
      <PlayedBoard
        playback={play.playback}
        preview={preview.value}
        marked={marked}
        seeThrough={inspected}
      >
        <Cells state={state} grip={grip} cursor={cursor} />
      </PlayedBoard>
      {content && isStack(content) && <Layers stack={content} />}
    </div>
  );
}
