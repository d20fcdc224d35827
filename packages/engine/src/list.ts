/** The item at an index that the caller knows to exist. */
export function at<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`There is no item at ${index}.`);
  return item;
}

/** 0, 1, … up to but not including `length`. */
export function range(length: number): number[] {
  // Ten times as fast as `Array.from`, which shows in every deal.
  const numbers: number[] = [];
  while (numbers.length < length) numbers.push(numbers.length);
  return numbers;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** The item that does best in the first test, ties going to the next test and then to the earliest. */
export function bestBy<Item>(
  items: readonly Item[],
  tests: readonly ((item: Item) => number | boolean)[],
): Item {
  function beats(challenger: Item, holder: Item): boolean {
    for (const test of tests) {
      const lead = Number(test(challenger)) - Number(test(holder));
      if (lead !== 0) return lead > 0;
    }
    return false;
  }
  return items.reduce((holder, challenger) => (beats(challenger, holder) ? challenger : holder));
}
