// Two copies of one game become one. Every write goes through here, whoever makes it: a board, another
// tab, the server, a file. It only ever drops a branch that another goes on from, or that was undone.
import { at, bestBy, continues } from '@sixfold/engine';
import { type Branch, branchesOf, isOpen, type SavedGame, type UndoneLine } from './saved-game';

/** One that was reached by an Undo is not overtaken by what came before that Undo. */
function overtakes(longer: Branch, shorter: Branch): boolean {
  return longer.undoneAt >= shorter.undoneAt && continues(longer.actions, shorter.actions);
}

function withBranch(held: readonly Branch[], arrived: Branch, isOwn: boolean): readonly Branch[] {
  const same = held.find(({ actions }) => actions === arrived.actions);
  if (same) {
    const { here, left, playedAt } = arrived;
    const undoneAt = Math.max(same.undoneAt, arrived.undoneAt);
    const news = isOwn
      ? { here: here ?? same.here, left, playedAt }
      : { sent: arrived.sent ?? same.sent };
    return held.with(held.indexOf(same), { ...same, ...news, undoneAt });
  }
  if (held.some((branch) => overtakes(branch, arrived))) return held;

  const overtaken = held.filter((branch) => overtakes(arrived, branch));
  const here = [arrived, ...overtaken].some((branch) => branch.here);
  const passedOver = !here && overtaken.some((branch) => branch.passedOver);
  return [
    { ...arrived, here, passedOver },
    ...held.filter((branch) => !overtaken.includes(branch)),
  ];
}

export function withUndone(held: readonly UndoneLine[], line: UndoneLine): UndoneLine[] {
  const covering = held.find(({ actions }) => continues(actions, line.actions)) ?? line;
  const covered = held.filter(({ actions }) => continues(covering.actions, actions));
  const undoneAt = Math.max(line.undoneAt, ...covered.map((each) => each.undoneAt));
  return [
    ...held.filter((each) => !covered.includes(each)),
    { actions: covering.actions, undoneAt },
  ];
}

function wasUndone(branch: Branch, undone: readonly UndoneLine[]): boolean {
  return undone.some(
    (line) => line.undoneAt > branch.undoneAt && continues(line.actions, branch.actions),
  );
}

/**
 * A branch in progress on this device is never taken from under the player. Otherwise all devices
 * agree: the one played last if it is in progress, and else the best ending.
 */
function mainOf(branches: readonly Branch[]): Branch {
  const own = branches.filter((branch) => branch.here && isOpen(branch));
  if (own.length > 0) return bestBy(own, [({ actionCount }) => actionCount]);
  const inOrder = branches.toSorted((one, other) => (one.actions < other.actions ? -1 : 1));
  const latest = bestBy(inOrder, [({ playedAt }) => playedAt]);
  return isOpen(latest) ? latest : bestBy(inOrder, [({ over }) => over, ({ merit }) => merit]);
}

/** @param isOwn whether `arrived` was played on this device, and so has the last word on its notes */
export function mergeGames(
  held: SavedGame | undefined,
  arrived: SavedGame,
  isOwn: boolean,
): SavedGame {
  if (!held) return arrived;
  const undone = arrived.undone.reduce(withUndone, held.undone);
  const all = branchesOf(arrived).reduce<readonly Branch[]>(
    (branches, branch) => withBranch(branches, branch, isOwn),
    branchesOf(held),
  );
  const standing = all.filter((branch) => !wasUndone(branch, undone));
  const main = mainOf(standing.length > 0 ? standing : [at(all, 0)]);

  const isNewer = isOwn || main.actions !== held.main.actions;
  return {
    ...held,
    main,
    others: standing.filter((branch) => branch !== main),
    undone,
    msPlayed: isOwn ? arrived.msPlayed : Math.max(held.msPlayed, arrived.msPlayed),
    notes: isNewer ? { ...held.notes, ...arrived.notes } : { ...arrived.notes, ...held.notes },
  };
}
