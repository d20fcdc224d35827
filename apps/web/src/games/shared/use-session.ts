import type { Definition } from '@sixfold/engine';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Address, address, navigate } from '../../platform/navigation/address';
import type { Destination } from '../../platform/navigation/pages';
import { useOccupation } from '../../platform/ui/occupation';
import { library, loadRecords, owner, showRecordsOf } from '../../runtime/device';
import { openSession, type SavedSession, type Wanted } from '../../runtime/session/saved-session';
import type { Session } from '../../runtime/session/session';
import { addressOf } from './addresses';

type AnySession = Pick<Session<unknown, unknown, unknown>, 'saved' | 'close' | 'stored'>;
type Opened<Open> = { readonly key: string } & (
  { readonly session: Open } | { readonly error: unknown }
);

const PATIENCE_MS = 3000;

let lastOpening = Promise.resolve();

/** Resolves once the screen has the session that it asked for, if it asked for one. */
export function sessionOpened(): Promise<void> {
  return lastOpening;
}

/**
 * People close the app on seeing a result, so a result waits for its game to be stored. It does
 * not wait for ever, since a browser's storage can stop answering without failing.
 */
export function readyForResult({ stored }: AnySession): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS);
    void stored().then(() => {
      clearTimeout(timer);
      resolve();
    });
  });
}

/**
 * Holds a session open while a screen shows it; nothing until it has opened. It is opened anew
 * when `name` or the player changes.
 */
export function useSession<Open extends AnySession>(
  name: string,
  open: () => Open | Promise<Open>,
): Open | undefined {
  const key = `${owner.value}/${name}`;
  const [opened, setOpened] = useState<Opened<Open>>();

  useLayoutEffect(() => {
    const opening = Promise.resolve().then(open);
    const shown = opening.then(
      (session) => setOpened({ key, session }),
      (error: unknown) => setOpened({ key, error }),
    );
    lastOpening = shown;
    return () => {
      shown.then(async () => (await opening).close()).catch(() => undefined);
    };
  }, [key]);

  if (opened?.key === key && 'error' in opened) throw opened.error;
  const session = opened?.key === key && 'session' in opened ? opened.session : undefined;
  const main = session?.saved.value.main;
  useOccupation(main?.over ? 'result' : 'playing', main !== undefined, main?.actionCount);
  return session;
}

/**
 * The game that the address asks for. Once the session has settled on one, the address names it, so
 * that Back and a reload lead to that very game.
 */
export function useGameAtAddress<Game, State, Event, Result>(
  definition: Definition<Game, State, Event, Result>,
  wantedAt: (query: URLSearchParams) => Omit<Wanted<Game>, 'id'>,
): SavedSession<Game, State, Event, Result> | undefined {
  const [page] = useState(address.peek().page);
  const followed = useRef(address.peek());
  const turning = useRef(Promise.resolve());

  function wanted(at: Address): Wanted<Game> {
    followed.current = at;
    return { ...wantedAt(at.query), id: at.query.get('game') ?? undefined };
  }

  const session = useSession('saved', async () => {
    await loadRecords();
    return openSession(library, owner.peek(), definition, wanted(followed.current));
  });
  const saved = session?.saved.value;

  /** By then the address may have moved on, and be asking for another game. */
  function nameIn(at: Address): void {
    const shown = session?.saved.peek();
    if (!shown || !session?.isSettled() || at !== address.peek()) return;
    if (at.query.get('game') === shown.id) return;
    const fragment = at.fragment && `#${at.fragment}`;
    navigate(`${addressOf(shown)}${fragment}` as Destination, { replace: true });
  }

  useLayoutEffect(() => {
    const at = address.peek();
    // The address changes a moment before the next page replaces this one.
    if (!session || at.page !== page) return;
    if (at !== followed.current) turning.current = session.turnTo(wanted(at));
    void turning.current.then(() => nameIn(at));
  }, [session, address.value, saved?.id, session?.isSettled()]);

  useLayoutEffect(() => {
    if (saved?.main.over) showRecordsOf(saved);
  }, [saved?.id, saved?.main.over]);

  return session;
}
