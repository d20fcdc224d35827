import { useEffect, useState } from 'preact/hooks';
import { createPlayback, type Playback, type Still } from './playback';

/** A playback that lasts as long as the component. */
export function usePlayback(first: Still, options?: { silent: boolean }): Playback {
  const [playback] = useState(() => createPlayback(first, options));
  useEffect(() => playback.stop, [playback]);
  return playback;
}
