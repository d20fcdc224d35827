import type { VNode } from 'preact';
import { checkersRules } from '../shared/checkers';
import { openSession } from '../../runtime/session/saved-session';
import { useSession } from '../shared/use-session';
import { Game } from './play/Game';
import { gameOf, lastSetup } from './play/setup';

const SLOT = 'checkers';

export default function CheckersPage(): VNode | null {
  const session = useSession(SLOT, () =>
    openSession(checkersRules, { slot: SLOT, newGame: () => gameOf(lastSetup.value) }),
  );
  return session ? <Game session={session} /> : null;
}
