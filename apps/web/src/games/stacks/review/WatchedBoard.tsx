import './replay.css';
import { FREE, HOLE, type State } from '@sixfold/engine/stacks';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { paced } from '../../../platform/feedback/motion';
import { BoardView } from '../board/BoardView';
import type { Preview } from '../board/preview';
import { beatsOf } from '../playback/beats';
import type { Playback } from '../playback/playback';
import { usePlayback } from '../playback/use-playback';
import { text } from '../text';
import { cellName, contentWords } from '../words';
import type { Timeline } from './timeline';

const REST_MS = 550;

/** How long a step stays while a game is watched: its cascade, and a rest. */
export function watchingMs({ stepAt, last }: Timeline, step: number): number {
  if (step === 0 || step > last) return REST_MS;
  const beats = beatsOf(stepAt(step - 1).state.board, stepAt(step).events, paced(1));
  return (beats.at(-1)?.ms ?? 0) + REST_MS;
}

/** One step forward is played as it happened; any other move along the game is a jump. */
export function useWatching({ stepAt }: Timeline, step: number, silent = false): Playback {
  const { state, events } = stepAt(step);
  const playback = usePlayback(state, { silent });
  const shown = useRef(step);
  useLayoutEffect(() => {
    if (step === shown.current + 1) playback.play(events, state);
    else playback.show(state);
    shown.current = step;
  }, [step]);
  return playback;
}

function boardWords({ board }: State): string {
  const pieces = board.cells.flatMap((content, cell) =>
    content === FREE || content === HOLE
      ? []
      : `${cellName(board, cell)}, ${contentWords(content)}`,
  );
  return [text.value.board, ...pieces].join('. ');
}

interface WatchedBoardProps {
  playback: Playback;
  state: State;
  preview?: Preview | undefined;
}

export function WatchedBoard({ playback, state, preview }: WatchedBoardProps): VNode {
  return (
    <div class="watched-board">
      <BoardView
        playback={playback}
        label={boardWords(state)}
        preview={preview}
        marked={preview && [preview.cell]}
      />
    </div>
  );
}
