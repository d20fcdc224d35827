import type { Reader } from '../../platform/db/database';
import { readState } from '../../platform/db/state';
import { inGroups } from '../../platform/in-groups';
import { type Board, boardKey } from './boards';
import { readChanges } from './changes';
import { type LiveBoard, openBoard } from './live-board';

const MOST_BOARDS = 500;
/** About 30 MB. */
const MOST_ROWS = 1_000_000;

/**
 * Gives a board that holds every change committed, by any instance, before it was asked for.
 * Requests that arrive together share the one query that this takes.
 */
export function createBoardCache(sql: Reader): (board: Board) => Promise<LiveBoard> {
  const boards = new Map<string, { live: LiveBoard; lastRead: number }>();
  let seen = { epoch: '', revision: 0 };
  let reads = 0;

  async function catchUp(): Promise<void> {
    const state = await readState(sql);
    if (state.epoch === seen.epoch && state.revision === seen.revision) return;
    const changes =
      state.epoch === seen.epoch && (await readChanges(sql, seen.revision, state.revision));
    if (changes) for (const change of changes) boards.get(change[0])?.live.apply(change);
    else boards.clear();
    seen = state;
  }

  function dropLeastUsed(): void {
    const newestFirst = [...boards].sort(([, a], [, b]) => b.lastRead - a.lastRead);
    let rows = 0;
    for (const [index, [key, { live }]] of newestFirst.entries()) {
      if (index >= MOST_BOARDS || rows > MOST_ROWS) boards.delete(key);
      rows += live.size();
    }
  }

  function find(board: Board): LiveBoard {
    const key = boardKey(board);
    let entry = boards.get(key);
    if (!entry) {
      entry = { live: openBoard(sql, board), lastRead: 0 };
      boards.set(key, entry);
      entry.live.loaded.then(dropLeastUsed, () => boards.delete(key));
    }
    entry.lastRead = ++reads;
    return entry.live;
  }

  return inGroups(async (wanted: Board[]) => {
    await catchUp();
    return wanted.map(find);
  });
}
