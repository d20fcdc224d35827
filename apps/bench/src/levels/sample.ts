import { at, range, sum } from '@sixfold/engine';
import { type SeededMode, startGame, type State } from '@sixfold/engine/stacks';
import { MS_PER_STACK, type PlayerName, playOn } from '@sixfold/players/stacks';
import { Presets, SingleBar } from 'cli-progress';

/** The value that this share of the numbers lies below. */
export function quantile(numbers: readonly number[], share: number): number {
  const sorted = numbers.toSorted((one, other) => one - other);
  return at(sorted, Math.min(sorted.length - 1, Math.floor(sorted.length * share)));
}

export function mean(numbers: readonly number[]): number {
  return sum(numbers) / numbers.length;
}

export function shareOf<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.filter(test).length / items.length;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function minutes(stacks: number): string {
  return ((stacks * MS_PER_STACK) / 60_000).toFixed(1);
}

export function playMode(
  mode: SeededMode,
  player: PlayerName,
  games: number,
  maxStacks?: number,
): State[] {
  return range(games).map(
    (game) => playOn(startGame({ mode, seed: `bench${game}` }), { player, maxStacks }).state,
  );
}

export function mapWithProgress<Item, Result>(
  title: string,
  items: readonly Item[],
  work: (item: Item) => Result,
): Result[] {
  const bar = new SingleBar(
    { format: `${title} {bar} {value}/{total}`, clearOnComplete: true },
    Presets.shades_classic,
  );
  bar.start(items.length, 0);
  const results = items.map((item) => {
    const result = work(item);
    bar.increment();
    return result;
  });
  bar.stop();
  return results;
}
