import { isNewer, isSoundPastGame } from './checks';
import { type Transaction, transact } from './database';
import { setAside } from './journal';
import { owner } from './owner';
import { type Owner, type PastGame, startingWith } from './schema';

/** A damaged game is set aside; one from a newer version is passed over. */
async function isReadable(tx: Transaction, past: PastGame): Promise<boolean> {
  if (isNewer(past)) return false;
  if (isSoundPastGame(past)) return true;
  await setAside(tx, past);
  await tx.objectStore('history').delete([past.owner, past.id]);
  return false;
}

export interface HistoryQuery {
  readonly kind?: string;
  readonly limit?: number;
}

export async function pastGamesOf(
  tx: Transaction,
  player: Owner,
  { kind, limit = Infinity }: HistoryQuery = {},
): Promise<PastGame[]> {
  const games: PastGame[] = [];
  const byTime = tx.objectStore('history').index('byTime');
  let cursor = await byTime.openCursor(startingWith(player), 'prev');
  while (cursor && games.length < limit) {
    const past = cursor.value;
    if ((await isReadable(tx, past)) && (kind ?? past.kind) === past.kind) games.push(past);
    cursor = await cursor.continue();
  }
  return games;
}

/** The current player's past games, latest first. Never fails. */
export async function readHistory<Game, Result>(
  query?: HistoryQuery,
): Promise<PastGame<Game, Result>[]> {
  const games = await transact((tx) => pastGamesOf(tx, owner.peek(), query)).catch(() => []);
  return games as PastGame<Game, Result>[];
}

export async function findPastGame(
  tx: Transaction,
  key: [Owner, string],
): Promise<PastGame | undefined> {
  const past = await tx.objectStore('history').get(key);
  return past && (await isReadable(tx, past)) ? past : undefined;
}

/** One of the current player's past games. Never fails. */
export async function readPastGame<Game, Result>(
  id: string,
): Promise<PastGame<Game, Result> | undefined> {
  const past = await transact((tx) => findPastGame(tx, [owner.peek(), id])).catch(() => undefined);
  return past as PastGame<Game, Result> | undefined;
}
