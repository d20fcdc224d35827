import { batch } from '@preact/signals';
import { type Definition, replay, splitActions } from '@sixfold/engine';
import type { Library } from '../storage/library';
import { isStacks } from '../storage/ranking';
import {
  branchesOf,
  type GameSummary,
  isBegun,
  isOpen,
  isUnique,
  isUntouched,
  type Owner,
  runOf,
  type SavedGame,
} from '../storage/saved-game';
import { begin, createSession, type NewGame, type Session, type Showing } from './session';

/** Which game a screen asks for. It is a query over the player's games, and so ends none of them. */
export interface Wanted<Game> {
  /** This game, even if it is over. */
  readonly id?: string | undefined;
  /** Whether the screen can show such a game at all. */
  readonly belongs: (saved: GameSummary<Game>) => boolean;
  /** Failing the id, whether an open game is one to go on with. */
  readonly fits: (saved: GameSummary<Game>) => boolean;
  readonly newGame: () => NewGame<Game>;
}

export interface SavedSession<Game, State, Event, Result> extends Session<
  Game,
  State,
  Event,
  Result
> {
  /** Shows another game, and leaves this one as it is. */
  readonly turnTo: (wanted: Wanted<Game>) => Promise<void>;
  /** Whether the game was played or asked for by name, and so will not give way to another. */
  readonly isSettled: () => boolean;
}

const ACTIONS_BETWEEN_MILESTONES = 25;

/** One that was begun comes first, then one that was played on this device, then the latest. */
export function byClaim(one: GameSummary, other: GameSummary): number {
  return (
    Number(isBegun(other)) - Number(isBegun(one)) ||
    Number(!one.main.here) - Number(!other.main.here) ||
    other.main.playedAt - one.main.playedAt ||
    (one.id < other.id ? -1 : 1)
  );
}

/** The game that is wanted, or a new one. Opens even if storage does not. */
export async function openSession<Game, State, Event, Result>(
  library: Library,
  owner: Owner,
  definition: Definition<Game, State, Event, Result>,
  firstWanted: Wanted<Game>,
): Promise<SavedSession<Game, State, Event, Result>> {
  type Saved = SavedGame<Game, Result>;
  let wanted = firstWanted;
  let isClosed = false;
  let hasPlayed = false;

  function canShow(saved: GameSummary): saved is GameSummary<Game> {
    if (saved.kind !== definition.kind || saved.main.left) return false;
    if (!wanted.belongs(saved as GameSummary<Game>)) return false;
    if (saved.rules > definition.newestRules) library.problem.value = 'newer';
    return saved.rules <= definition.newestRules;
  }

  /** Checks a save by replaying it. A damaged one is set aside. */
  async function checked(saved: Saved): Promise<Showing<Game, State, Result> | undefined> {
    try {
      const isWhole = splitActions(saved.main.actions).length === saved.main.actionCount;
      if (isWhole) return { saved, state: replay(definition, runOf(saved)) };
    } catch {
      // It is set aside below.
    }
    await library.transact((tx) => library.setAside(tx, saved)).catch(() => undefined);
    return undefined;
  }

  async function read(id: string | undefined): Promise<Saved | undefined> {
    const saved = id === undefined ? undefined : await library.read(owner, id);
    return saved && canShow(saved) ? (saved as Saved) : undefined;
  }

  async function find(shown?: Saved): Promise<Showing<Game, State, Result> | undefined> {
    const fits = (saved: GameSummary): boolean => canShow(saved) && wanted.fits(saved);
    // An untouched game may not be stored at all.
    const untouched = shown && isUntouched(shown) ? shown : undefined;
    const named = (await read(wanted.id)) ?? (untouched?.id === wanted.id ? untouched : undefined);
    const found = named && (!isUntouched(named) || fits(named)) && (await checked(named));
    if (found) return found;

    for (const { id } of (await library.readOpen(owner)).filter(fits).sort(byClaim)) {
      const saved = await read(id);
      const sound = saved && (await checked(saved));
      if (sound) return sound;
    }
    return untouched && fits(untouched) ? checked(untouched) : undefined;
  }

  function save(saved: Saved): void {
    // An untouched game is kept only for its deal, which a reload must not change.
    if (isUntouched(saved) && !(isStacks(saved) && isUnique(saved))) return;
    hasPlayed = isBegun(saved);
    const isRound = hasPlayed && saved.main.actionCount % ACTIONS_BETWEEN_MILESTONES === 0;
    library.save({ ...saved, others: [] }, isRound || !isOpen(saved.main));
  }

  const finding = find();
  // News that comes while the game is being found waits its turn.
  let queue: Promise<unknown> = finding;
  const stopFollowing = library.onChange((change) => {
    if (change !== 'own move') void enqueue(refresh);
  });
  const found = await finding;
  const first = found ?? begin(definition, owner, wanted.newGame());
  const { session, follow } = createSession(definition, first, save);
  if (!found) save(first.saved);

  /** @param isAsked whether the player asked for another game, which a move meanwhile does not cancel */
  async function lookAgain(isAsked = false): Promise<void> {
    const [asked, shown] = [wanted, session.saved.peek()];
    const next = await find(shown);
    const now = session.saved.peek();
    const isOvertaken = now.main !== shown.main && (!isAsked || next?.saved.id === now.id);
    if (isClosed || asked !== wanted || isOvertaken) return;
    const saved = next?.saved ?? begin(definition, owner, wanted.newGame()).saved;
    follow(saved);
    if (!next) save(saved);
  }

  /** A board that has been played on stays with its game. An untouched one gives way to a better. */
  async function refresh(): Promise<void> {
    const { id } = session.saved.peek();
    if (isUntouched(session.saved.peek())) return lookAgain();
    const stored = (await library.read(owner, id)) as Saved | undefined;
    const shown = session.saved.peek();
    if (isClosed || stored?.id !== shown.id) return;
    if (stored.main.left) return lookAgain();
    // A result stays in view, though the game may have ended better another way.
    const ending = branchesOf(stored).find(
      ({ over, actions }) => over && actions === shown.main.actions,
    );
    follow(ending ? { ...stored, main: ending } : stored);
  }

  function enqueue(job: () => Promise<void>): Promise<void> {
    const done = queue.then(job).catch(console.error);
    queue = done;
    return done;
  }

  return {
    ...session,
    restart(next, lastAction) {
      batch(() => {
        session.restart(next, lastAction);
        wanted = { ...wanted, id: session.saved.peek().id };
      });
    },
    async turnTo(next) {
      wanted = next;
      if (next.id !== session.saved.peek().id) await enqueue(() => lookAgain(true));
    },
    isSettled: () => wanted.id === session.saved.value.id || !isUntouched(session.saved.value),
    stored: library.saved,
    close() {
      isClosed = true;
      stopFollowing();
      session.close();
      if (hasPlayed) void library.saved().then(() => library.announce('milestone'));
    },
  };
}
