import { useEffect, useState } from 'preact/hooks';
import { onReturn } from '../../platform/browser/on-return';
import { library } from '../../runtime/device';

/**
 * Counts the reasons to look again for a game that was not found: the network or storage is back,
 * or the player asks.
 */
export function useSecondLooks(isMissing: boolean): [count: number, lookAgain: () => void] {
  const [count, setCount] = useState(0);
  const lookAgain = (): void => setCount((before) => before + 1);
  useEffect(() => {
    const stops = isMissing ? [onReturn(lookAgain), library.onChange(lookAgain)] : [];
    return () => {
      for (const stop of stops) stop();
    };
  }, [isMissing]);
  return [count, lookAgain];
}
