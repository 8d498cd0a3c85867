import { chacha20 } from '@noble/ciphers/chacha';
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils';

/** Each use of the seed reads its own ChaCha20 stream, named by the first byte of the nonce. */
const STREAMS = { firstDeck: 0, secondDeck: 1, lot: 2, instanceIds: 3 } as const;
const BLOCK_BYTES = 64;
const BLOCKS_AT_ONCE = 4;
const WORD_VALUES = 2 ** 32;

/** Draws a whole number from 0 up to, but not including, `bound`. */
export type DrawBelow = (bound: number) => number;

export function isSeed(text: string): boolean {
  return /^[0-9a-f]{64}$/i.test(text);
}

/** The commitment shown at the start: SHA-256 of the seed's 32 bytes. */
export function hashSeed(seed: string): string {
  return bytesToHex(sha256(hexToBytes(seed)));
}

export function streamOf(seed: string, use: keyof typeof STREAMS): DrawBelow {
  const key = hexToBytes(seed);
  const nonce = new Uint8Array(12).fill(STREAMS[use], 0, 1);
  const bytes = new Uint8Array(BLOCK_BYTES * BLOCKS_AT_ONCE);
  const words = new DataView(bytes.buffer);
  let position = 0;

  function nextWord(): number {
    const offset = position % bytes.length;
    if (offset === 0) chacha20(key, nonce, bytes.fill(0), bytes, position / BLOCK_BYTES);
    position += 4;
    return words.getUint32(offset, true);
  }

  return (bound) => {
    // Words past the last whole multiple of the bound would favour small numbers.
    const limit = WORD_VALUES - (WORD_VALUES % bound);
    let word = nextWord();
    while (word >= limit) word = nextWord();
    return word % bound;
  };
}

/** The lot for the first seat: true if the second of two players takes it. */
export function lotSwapsSeats(seed: string): boolean {
  return streamOf(seed, 'lot')(2) === 1;
}
