import { at } from './list';

/** A seeded stream of chance, in 32-bit integers so that every JavaScript engine agrees. */
export interface Random {
  /** A whole number from 0 up to but not including `limit`. */
  below(limit: number): number;
  /** A whole number from `low` to `high`, both included. */
  between(low: number, high: number): number;
  pick<Item>(items: readonly Item[]): Item;
  shuffled<Item>(items: readonly Item[]): Item[];
}

const WARM_UP_ROUNDS = 12;
const ROUNDS_PER_CHARACTER = 3;
const UINT32_VALUES = 0x1_0000_0000;

/** Chris Doty-Humphrey's SFC32. Every character of `key` is stirred into all 128 bits of state. */
function generator(key: string): () => number {
  let a = 0x53495846;
  let b = 0x4f4c4421;
  let c = key.length;
  let counter = 1;

  function next(): number {
    const output = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + output) | 0;
    return output >>> 0;
  }

  for (let index = 0; index < key.length; index++) {
    a ^= Math.imul(key.charCodeAt(index), 0x9e3779b1);
    for (let round = 0; round < ROUNDS_PER_CHARACTER; round++) next();
  }
  for (let round = 0; round < WARM_UP_ROUNDS; round++) next();
  return next;
}

/** The same key parts give the same stream; add a part to get a stream of its own for each use. */
export function seededRandom(...key: readonly (string | number)[]): Random {
  const next = generator(key.join('/'));
  const below = (limit: number): number => Math.floor((next() / UINT32_VALUES) * limit);

  return {
    below,
    between: (low, high) => low + below(high - low + 1),
    pick: (items) => at(items, below(items.length)),
    shuffled(items) {
      const left = [...items];
      return items.flatMap(() => left.splice(below(left.length), 1));
    },
  };
}
