import { useEffect, useState } from 'preact/hooks';

/** When a tab took the lead, or that it has given it up. */
type Message = number | 'left';

const SIGNS_OF_USE = ['visibilitychange', 'pageshow', 'focus', 'pointerdown', 'keydown'];

/**
 * Whether this is the tab that moves for the computer: of those in view, the one used last. A Web
 * Lock would do, but there are none over plain HTTP.
 */
export function useLeadingTab(): boolean {
  const [leads, setLeads] = useState(false);

  useEffect(() => {
    const channel = new BroadcastChannel('sixfold-checkers');
    const listening = new AbortController();
    let latestClaim = 0;
    let isMine = false;

    function settle(mine: boolean): void {
      isMine = mine;
      setLeads(mine);
    }

    function leave(): void {
      if (isMine) channel.postMessage('left' satisfies Message);
      settle(false);
    }

    function claim(): void {
      if (document.hidden) leave();
      if (document.hidden || isMine) return;
      // The fraction parts two tabs that claim in the same millisecond.
      latestClaim = Math.max(latestClaim + 1, Date.now()) + Math.random();
      channel.postMessage(latestClaim satisfies Message);
      settle(true);
    }

    channel.onmessage = ({ data }: MessageEvent<Message>): void => {
      if (data === 'left') claim();
      else if (data > latestClaim) {
        latestClaim = data;
        settle(false);
      }
    };
    const { signal } = listening;
    for (const sign of SIGNS_OF_USE) addEventListener(sign, claim, { signal });
    addEventListener('pagehide', leave, { signal });
    claim();

    return () => {
      leave();
      listening.abort();
      channel.close();
    };
  }, []);
  return leads;
}
