import { useLayoutEffect, useState } from 'preact/hooks';
import { owner } from '../../runtime/storage/owner';
import type { Session } from '../../runtime/session/session';

type Opened<Game, State, Event> = { readonly key: string } & (
  { readonly session: Session<Game, State, Event> } | { readonly error: unknown }
);

let lastOpening = Promise.resolve();

/** Resolves once the screen has the session that it asked for, if it asked for one. */
export function sessionOpened(): Promise<void> {
  return lastOpening;
}

/**
 * Holds a session open while a screen shows it; nothing until it has opened. It is opened anew
 * when `name` or the player changes.
 */
export function useSession<Game, State, Event>(
  name: string,
  open: () => Session<Game, State, Event> | Promise<Session<Game, State, Event>>,
): Session<Game, State, Event> | undefined {
  const key = `${owner.value}/${name}`;
  const [opened, setOpened] = useState<Opened<Game, State, Event>>();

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

  if (opened?.key !== key) return undefined;
  if ('error' in opened) throw opened.error;
  return opened.session;
}
