import type { ReadonlySignal } from '@preact/signals';
import { highest, type Records } from '@sixfold/engine';
import { createDatabase, type Database } from './database';
import { mergeGames } from './merge';
import { type KeyValueStore, pendingWrites } from './pending';
import { recordsOfGame } from './ranking';
import {
  deleteGame,
  settledRecords,
  type StoredGame,
  taggedRows,
  withActions,
  writeGame,
} from './rows';
import { type GameSummary, isOpen, isSound, type Owner, type SavedGame } from './saved-game';
import { type GameRow, openGames, type Schema, type Transaction } from './schema';

/**
 * `milestone`: a game ended, was left or has come a good way, or games arrived. `move`: any other
 * write. `own move`: one made by this tab, over nothing that it had not seen.
 */
export type Change = 'milestone' | 'move' | 'own move';

/** The set of games on a device, as one tab sees it: what is stored, and what it has still to store. */
export interface Library extends Pick<Database<Schema>, 'transact' | 'problem'> {
  /** Returns at once. It is tried until it is stored, and meanwhile every read includes it. */
  readonly save: (game: SavedGame, isMilestone?: boolean) => void;
  /** Resolves once all that was saved so far is stored, or has failed to be. */
  readonly saved: () => Promise<void>;
  readonly lastSaved: () => SavedGame | undefined;
  /** These three never fail: the `problem` tells the player. */
  readonly read: (owner: Owner, id: string) => Promise<SavedGame | undefined>;
  readonly readOpen: (owner: Owner) => Promise<GameSummary[]>;
  readonly readRecords: (owner: Owner) => Promise<Records>;
  readonly load: (tx: Transaction, owner: Owner, id: string) => Promise<StoredGame | undefined>;
  /** Sets aside those that are damaged. */
  readonly soundOnly: (tx: Transaction, rows: readonly GameRow[]) => Promise<GameRow[]>;
  readonly setAside: (tx: Transaction, game: SavedGame) => Promise<void>;
  /** Hears of changes made in any tab. Returns the way to stop. */
  readonly onChange: (listener: (change: Change) => void) => () => void;
  readonly announce: (change: Change) => void;
  /** The page is going out of sight, maybe for good. */
  readonly leave: () => void;
  /** The page has started, or is back and may have missed anything. */
  readonly wake: () => void;
}

export interface LibraryOptions {
  readonly name: string;
  readonly isFrozen: ReadonlySignal<boolean>;
  readonly localStorage: () => KeyValueStore;
}

const RETRY_MS = 5000;

function keyOf({ owner, id }: Pick<GameSummary, 'owner' | 'id'>): string {
  return `${owner}/${id}`;
}

export function createLibrary({ name, isFrozen, localStorage }: LibraryOptions): Library {
  const database = createDatabase((letGo) => openGames(name, letGo), {
    isFrozen,
    onAnswer: catchUp,
  });
  const { transact, problem } = database;
  const pending = pendingWrites(localStorage);
  const listeners = new Set<(change: Change) => void>();
  const unsaved = new Map<string, SavedGame>();
  let channel: BroadcastChannel | undefined;
  let queue = Promise.resolve();
  let retry: ReturnType<typeof setTimeout> | undefined;
  let hasMilestone = false;
  let keepsPending = false;
  let isAway = false;
  let lastSaved: SavedGame | undefined;
  /** Spares a move the reading of all the moves before it. */
  let lastSeen: StoredGame | undefined;

  function notify(change: Change): void {
    for (const listener of listeners) listener(change);
  }

  function announce(change: Change): void {
    notify(change);
    channel?.postMessage(change === 'own move' ? 'move' : change);
  }

  async function setAside(tx: Transaction, game: SavedGame): Promise<void> {
    await tx.objectStore('damaged').add(game);
    await deleteGame(tx, game);
    problem.value = 'damaged';
  }

  async function soundOnly(tx: Transaction, rows: readonly GameRow[]): Promise<GameRow[]> {
    const damaged = rows.filter((row) => !isSound(row));
    for (const row of damaged) await setAside(tx, await withActions(tx, row));
    return rows.filter((row) => !damaged.includes(row));
  }

  async function load(tx: Transaction, owner: Owner, id: string): Promise<StoredGame | undefined> {
    const found = await tx.objectStore('games').get([owner, id]);
    if (found && found.revision === lastSeen?.revision) return lastSeen;
    const [row] = await soundOnly(tx, found ? [found] : []);
    return row && withActions(tx, row);
  }

  function keepPending(): void {
    if (isAway || keepsPending) pending.keep([...unsaved.values()]);
    keepsPending = (isAway || keepsPending) && unsaved.size > 0;
  }

  async function store(game: SavedGame): Promise<void> {
    const [before, after] = await transact(async (tx) => {
      const held = await load(tx, game.owner, game.id);
      return [held, await writeGame(tx, held, mergeGames(held, game, true))];
    });
    const change = before === lastSeen ? 'own move' : 'move';
    lastSeen = after;
    if (unsaved.get(keyOf(game)) === game) unsaved.delete(keyOf(game));
    announce(change);
  }

  async function flush(): Promise<void> {
    if (unsaved.size === 0) return;
    clearTimeout(retry);
    const isMilestone = hasMilestone;
    hasMilestone = false;
    try {
      for (const game of [...unsaved.values()]) await store(game);
      database.reportSave(true);
    } catch {
      database.reportSave(false);
      // Storage may recover when no move is to come: the game has ended, or its board was left.
      retry = setTimeout(catchUp, RETRY_MS);
    }
    keepPending();
    if (isMilestone) announce('milestone');
  }

  function save(game: SavedGame, isMilestone = false): void {
    lastSaved = game;
    unsaved.set(keyOf(game), mergeGames(unsaved.get(keyOf(game)), game, true));
    hasMilestone ||= isMilestone;
    keepPending();
    queue = queue.then(flush);
  }

  function catchUp(): void {
    hasMilestone ||= unsaved.size > 0;
    queue = queue.then(flush);
    notify('milestone');
  }

  /** The stored games, with a player's unsaved ones in their place. */
  function withUnsaved(owner: Owner, stored: readonly GameSummary[]): GameSummary[] {
    const own = [...unsaved.values()].filter((game) => game.owner === owner);
    return [...own, ...stored.filter((game) => !unsaved.has(keyOf(game)))];
  }

  const openRows = async (tx: Transaction, owner: Owner): Promise<GameRow[]> =>
    soundOnly(tx, await taggedRows(tx, owner, 'open'));

  return {
    transact,
    problem,
    save,
    saved: () => queue,
    lastSaved: () => lastSaved,
    load,
    soundOnly,
    setAside,
    announce,
    async read(owner, id) {
      const stored = await transact((tx) => load(tx, owner, id)).catch(() => undefined);
      const own = unsaved.get(keyOf({ owner, id }));
      lastSeen = stored ?? lastSeen;
      return own ? mergeGames(stored, own, true) : stored;
    },
    async readOpen(owner) {
      const rows = await transact((tx) => openRows(tx, owner)).catch(() => []);
      return withUnsaved(owner, rows).filter(({ main }) => isOpen(main));
    },
    async readRecords(owner) {
      const reading = transact((tx) =>
        Promise.all([settledRecords(tx, owner), openRows(tx, owner)]),
      );
      const [settled, rows] = await reading.catch(() => [{}, []] as const);
      return highest([settled, ...withUnsaved(owner, rows).map(recordsOfGame)]);
    },
    onChange(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    leave() {
      isAway = true;
      keepPending();
    },
    wake() {
      isAway = false;
      channel ??= new BroadcastChannel(name);
      channel.onmessage = ({ data }: MessageEvent<Change>): void => notify(data);
      pending.adopt((games) => {
        keepsPending = true;
        for (const game of games) save(game, true);
      });
      catchUp();
    },
  };
}
