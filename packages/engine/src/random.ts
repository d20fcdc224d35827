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

/** Chris Doty-Humphrey's SFC32. It is stepped some hundred times for each hand that is dealt. */
class Sfc32 {
  private a = 0x53495846;
  private b = 0x4f4c4421;
  private c = 0;
  private counter = 1;

  /** Every character of `key` is stirred into all 128 bits of state. */
  constructor(key: string) {
    this.c = key.length;
    for (let index = 0; index < key.length; index++) {
      this.a ^= Math.imul(key.charCodeAt(index), 0x9e3779b1);
      this.step(ROUNDS_PER_CHARACTER);
    }
    this.step(WARM_UP_ROUNDS);
  }

  /** Gives the last round's output. */
  step(rounds: number): number {
    let { a, b, c, counter } = this;
    let output = 0;
    for (let round = 0; round < rounds; round++) {
      output = (a + b + counter) | 0;
      counter = (counter + 1) | 0;
      a = b ^ (b >>> 9);
      b = (c + (c << 3)) | 0;
      c = (((c << 21) | (c >>> 11)) + output) | 0;
    }
    this.a = a;
    this.b = b;
    this.c = c;
    this.counter = counter;
    return output >>> 0;
  }
}

/** The same key parts give the same stream; add a part to get a stream of its own for each use. */
export function seededRandom(...key: readonly (string | number)[]): Random {
  const generator = new Sfc32(key.join('/'));
  const below = (limit: number): number => Math.floor((generator.step(1) / UINT32_VALUES) * limit);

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
