import { setImmediate as nextTurn } from 'node:timers/promises';
import { at } from '@sixfold/engine';

interface Waiting<Item, Result> {
  readonly item: Item;
  readonly resolve: (result: Result) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * Lets requests that arrive together share one piece of work, such as a commit. An item's group
 * always starts after the item arrived. No timer is involved: alone, an item waits for nothing, and
 * groups grow by themselves with the load.
 */
export function inGroups<Item, Result>(
  work: (items: Item[]) => Promise<Result[]>,
  { largest = Infinity, atOnce = 1 } = {},
): (item: Item) => Promise<Result> {
  const queue: Waiting<Item, Result>[] = [];
  let draining = 0;

  async function drain(): Promise<void> {
    draining += 1;
    while (queue.length > 0) {
      await nextTurn();
      const group = queue.splice(0, largest);
      if (group.length === 0) break;
      try {
        const results = await work(group.map(({ item }) => item));
        group.forEach(({ resolve }, index) => resolve(at(results, index)));
      } catch (error) {
        for (const { reject } of group) reject(error);
      }
    }
    draining -= 1;
  }

  return (item) =>
    new Promise((resolve, reject) => {
      queue.push({ item, resolve, reject });
      if (draining < atOnce) void drain();
    });
}
