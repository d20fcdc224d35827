import { type Leaderboard } from '@sixfold/api';
import { useEffect, useState } from 'preact/hooks';
import { online } from '../../games/shared/online';
import { type Failure, failureOf } from '../../platform/browser/failure';
import { onReturn } from '../../platform/browser/on-return';
import { isSignedIn } from '../../runtime/account';
import { account, owner } from '../../runtime/device';
import { pathOf } from '../../runtime/sync/client';
import { type Copy, keepCopy, readCopy } from './copies';
import type { BoardRequest } from './filters';

interface Found {
  readonly key: string;
  readonly copy?: Pick<Copy, 'board' | 'fetchedAt'> | undefined;
  readonly failure?: Failure | undefined;
  /** Whether the server has had its say, or failed to. */
  readonly isSettled?: boolean;
}

function fetchBoard([route, request]: BoardRequest): Promise<Leaderboard> {
  const player = account.peek();
  return online.call(route, {
    ...request,
    player: isSignedIn(player) ? player : undefined,
  });
}

/** The last copy at once, then the server's. It looks again whenever the board may have changed. */
export function useLeaderboard(
  request: BoardRequest,
): Omit<Found, 'key'> & { refresh: () => void } {
  const player = owner.value;
  const path = pathOf(request[0], request[1]);
  const key = `${player}/${path}`;
  const [found, setFound] = useState<Found>({ key });
  const [looks, setLooks] = useState(0);
  const refresh = (): void => setLooks((count) => count + 1);

  useEffect(() => onReturn(refresh), []);
  useEffect(() => {
    let wanted = true;
    function show(news: Omit<Found, 'key'>): void {
      if (wanted) setFound((old) => ({ ...(old.key === key && old), key, ...news }));
    }

    async function look(): Promise<void> {
      const copy = await readCopy(player, path);
      if (copy) show({ copy });
      const board = await fetchBoard(request);
      await keepCopy(player, path, board);
      show({ copy: { board, fetchedAt: Date.now() }, failure: undefined, isSettled: true });
    }
    look().catch((error: unknown) => show({ failure: failureOf(error), isSettled: true }));
    return () => {
      wanted = false;
    };
  }, [key, looks, online.deliveries.value, account.value?.token]);

  return { ...(found.key === key && found), refresh };
}
