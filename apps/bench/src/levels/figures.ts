import { MS_PER_STACK } from '@sixfold/players/stacks';

export function shareOf<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.filter(test).length / items.length;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** How long some stacks take at the computer players' pace. */
export function minutes(stacks: number): string {
  return ((stacks * MS_PER_STACK) / 60_000).toFixed(1);
}
