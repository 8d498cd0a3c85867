import { sha256 } from '@noble/hashes/sha2';
import { createView, utf8ToBytes } from '@noble/hashes/utils';

/** Gives a number from 0 up to, but not including, 1. */
export type Random = () => number;

/** The same numbers for the same seed, on every platform. It is the sfc32 generator: fast, and not for secrets. */
export function seededRandom(seed: string): Random {
  const state = createView(sha256(utf8ToBytes(seed)));
  let a = state.getInt32(0);
  let b = state.getInt32(4);
  let c = state.getInt32(8);
  let counter = state.getInt32(12);
  return () => {
    const word = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + word) | 0;
    return (word >>> 0) / 2 ** 32;
  };
}

export function pick<T>(items: readonly T[], random: Random): T | undefined {
  return items[Math.floor(random() * items.length)];
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const order = [...items];
  for (let next = 1; next < order.length; next++) {
    const place = Math.floor(random() * (next + 1));
    const item = order[next] as T;
    order[next] = order[place] as T;
    order[place] = item;
  }
  return order;
}

/** Picks items at random, each as often as its weight says. */
export function lottery<T>(items: readonly T[], weightOf: (item: T) => number): (random: Random) => T {
  let total = 0;
  const bounds = items.map((item) => (total += weightOf(item)));
  return (random) => {
    const ticket = random() * total;
    let low = 0;
    for (let high = items.length - 1; low < high;) {
      const middle = (low + high) >> 1;
      if ((bounds[middle] as number) > ticket) high = middle;
      else low = middle + 1;
    }
    return items[low] as T;
  };
}

export function several<T>(length: number, draw: (random: Random) => T, random: Random): T[] {
  const drawn: T[] = [];
  while (drawn.length < length) drawn.push(draw(random));
  return drawn;
}
