// Changes to stored games that play no move.
import { addGame } from './arrivals';
import type { Library } from './library';
import { everyGame } from './queries';
import { recordsOfGame } from './ranking';
import { amendRecords, deleteGame, settledRecords, writeGame } from './rows';
import { type Branch, branchesOf, isBegun, type Owner, type SavedGame } from './saved-game';

type Key = Pick<SavedGame, 'owner' | 'id'>;

function withBranches(saved: SavedGame, change: (branch: Branch) => Branch): SavedGame {
  return { ...saved, main: change(saved.main), others: saved.others.map(change) };
}

function asUnsent(saved: SavedGame): SavedGame {
  return withBranches(saved, (branch) => ({ ...branch, sent: undefined, refused: undefined }));
}

async function edit(
  library: Library,
  { owner, id }: Key,
  change: (saved: SavedGame) => SavedGame,
): Promise<void> {
  await library.saved();
  await library.transact(async (tx) => {
    const saved = await library.load(tx, owner, id);
    if (saved) await writeGame(tx, saved, change(saved));
  });
  library.announce('move');
}

/** Notes the server's answer on a branch. If that has gone on meanwhile, it stays unsent. */
export function settleBranch(
  library: Library,
  key: Key,
  actions: string,
  answer: Pick<Branch, 'sent' | 'refused'>,
): Promise<void> {
  return edit(library, key, (saved) =>
    withBranches(saved, (branch) =>
      branch.actions === actions ? { ...branch, ...answer } : branch,
    ),
  );
}

/** Goes on with one branch. The others are kept, and the player is not asked about them again. */
export function chooseBranch(library: Library, key: Key, actions: string): Promise<void> {
  return edit(library, key, (saved) => {
    const chosen = branchesOf(saved).find((branch) => branch.actions === actions);
    if (!chosen) return saved;
    const others = branchesOf(saved).filter((branch) => branch !== chosen);
    return {
      ...saved,
      main: { ...chosen, here: true, passedOver: false },
      others: others.map((branch) => ({ ...branch, here: false, passedOver: true })),
    };
  });
}

/** For a server that was restored from a backup, and may lack anything. */
export async function markAllUnsent(library: Library, owner: Owner): Promise<void> {
  await library.transact(async (tx) => {
    for (const saved of await everyGame(library, tx, owner))
      await writeGame(tx, saved, asUnsent(saved));
  });
  library.announce('milestone');
}

/** Gives some of one player's games, or all of them, to another. All or nothing. */
export async function handOver(
  library: Library,
  from: Owner,
  to: Owner,
  ids?: ReadonlySet<string>,
): Promise<void> {
  await library.saved();
  await library.transact(async (tx) => {
    const games = await everyGame(library, tx, from);
    const moving = games.filter(({ id }) => ids?.has(id) ?? true);
    for (const saved of moving) {
      await deleteGame(tx, saved);
      await addGame(library, tx, { ...asUnsent(saved), owner: to });
    }

    // Stars whose game was lost to damage go along with the last of the games.
    const records = await settledRecords(tx, from);
    const isAll = moving.filter(isBegun).length === games.filter(isBegun).length;
    if (isAll) await amendRecords(tx, to, records);
    const lost = (isAll ? [records] : moving.map(recordsOfGame)).flatMap(Object.keys);
    await amendRecords(tx, from, {}, [...new Set(lost)]);
  });
  library.announce('milestone');
}
