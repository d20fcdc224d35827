import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { BoardView, type BoardViewProps } from '../board/BoardView';
import { createPlayback, type Playback, type Still } from './playback';

/** A playback that lasts as long as the component. */
export function usePlayback(first: Still, options?: { silent: boolean }): Playback {
  const [playback] = useState(() => createPlayback(first, options));
  useEffect(() => playback.stop, [playback]);
  return playback;
}

interface PlayedBoardProps extends Omit<BoardViewProps, 'board'> {
  playback: Playback;
}

/** The board as a playback has it just now. */
export function PlayedBoard({ playback, ...props }: PlayedBoardProps): VNode {
  const { board, flights, dropped } = playback.scene.value;
  const bursts = playback.bursts.value;
  return <BoardView {...props} board={board} flights={flights} dropped={dropped} bursts={bursts} />;
}
