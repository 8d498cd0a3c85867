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
