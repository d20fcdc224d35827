import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { fewerEffects } from '../../../platform/browser/preferences';
import type { Layout } from '../board/geometry';
import type { Playback } from '../playback/playback';
import { adorn } from './adorn';
import { Callouts } from './Callouts';
import { sound } from './sounds';

interface FlourishesProps {
  board: HTMLElement;
  layout: Layout;
  playback: Playback;
  /** A preview is showing, and the last cascade's words must not lie over it. */
  isHushed: boolean;
}

/** What a cascade has beyond its tokens. The first move does not need it, so it loads afterwards. */
export function Flourishes({ board, layout, playback, isHushed }: FlourishesProps): VNode | null {
  const isPlain = fewerEffects.value;
  useLayoutEffect(
    () => (isPlain ? undefined : adorn(board, layout, playback.bursts)),
    [isPlain, board, layout, playback],
  );
  useLayoutEffect(() => sound(playback.heard), [playback]);
  return isHushed ? null : <Callouts layout={layout} playback={playback} />;
}
