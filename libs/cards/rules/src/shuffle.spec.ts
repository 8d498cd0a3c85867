import { createCipheriv, createHash } from 'node:crypto';
import { SEATS } from './seat';
import { hashSeed, lotSwapsSeats, streamOf } from './seed';
import { deal, shuffleDeck, verifyShuffle } from './shuffle';
import { SEED } from './testing/given';

const sha256 = (data: Buffer | string) => createHash('sha256').update(data).digest('hex');
const seeds = (length: number) => Array.from({ length }, (_, n) => sha256(String(n)));
const deck = Array.from({ length: 40 }, (_, n) => `card-${n}`);

/** The rulebook's steps again, on OpenSSL's ChaCha20, whose IV is the block counter and then the nonce. */
function referenceStream(seed: string, stream: number) {
  const cipher = createCipheriv('chacha20', Buffer.from(seed, 'hex'), Buffer.alloc(16).fill(stream, 4, 5));
  return function below(bound: number): number {
    const word = cipher.update(Buffer.alloc(4)).readUInt32LE();
    return word < Math.floor(2 ** 32 / bound) * bound ? word % bound : below(bound);
  };
}

it('agrees with another implementation of the published algorithm', () => {
  for (const seed of seeds(20)) {
    expect(hashSeed(seed)).toBe(sha256(Buffer.from(seed, 'hex')));
    expect(lotSwapsSeats(seed)).toBe(referenceStream(seed, 2)(2) === 1);
    for (const seat of SEATS) {
      const below = referenceStream(seed, seat);
      const left = deck.toSorted();
      const order: string[] = [];
      while (left.length > 0) {
        const picked = below(left.length);
        order.unshift(left[picked]!);
        left[picked] = left.at(-1)!;
        left.pop();
      }
      expect(shuffleDeck(deck, seed, seat)).toEqual(order);
    }
  }
});

it('skips the words that would bias a draw, however far it reads', () => {
  const draws = (below: (bound: number) => number) => Array.from({ length: 500 }, () => below(3 * 2 ** 30));
  expect(draws(streamOf(SEED, 'lot'))).toEqual(draws(referenceStream(SEED, 2)));
});

it('gives each order, and each seat in the lot, an even chance', () => {
  const counts = new Map<string, number>();
  for (const seed of seeds(6000)) {
    const outcome = `${shuffleDeck(['a', 'b', 'c'], seed, 0).join('')} ${lotSwapsSeats(seed)}`;
    counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  }
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 500) ** 2 / 500, 0);
  expect(counts.size).toBe(12);
  expect(chiSquared).toBeLessThan(31.3); // 11 degrees of freedom, p = 0.001
});

it('ignores the order that a deck was saved in', () => {
  expect(shuffleDeck(deck.toReversed(), SEED, 0)).toEqual(shuffleDeck(deck, SEED, 0));
});

it('gives instance ids that never repeat for a card or a place', () => {
  const instanceIds = seeds(10)
    .flatMap((seed) => deal([deck, deck], seed).flat())
    .map((card) => card.instanceId);
  expect(new Set(instanceIds).size).toBe(800);
  expect(instanceIds.filter((instanceId) => !/^[a-z]{6}$/.test(instanceId))).toEqual([]);
});

describe('verifying', () => {
  const decks = [shuffleDeck(deck, SEED, 0), shuffleDeck(deck, SEED, 1)] as const;
  const proof = { seedHash: hashSeed(SEED), seed: SEED, decks };

  it('accepts an honest shuffle', () => {
    expect(verifyShuffle(proof)).toBe(true);
  });

  it.each([
    ['a seed with another hash', { seedHash: sha256('other') }],
    ['a stacked first deck', { decks: [decks[0].toReversed(), decks[1]] }],
    ['a stacked second deck', { decks: [decks[0], decks[0]] }],
    ['a malformed seed', { seed: 'xyz' }],
    ['a battle that has not ended', { seed: null, decks: null }],
  ] as const)('rejects %s', (_, changes) => {
    expect(verifyShuffle({ ...proof, ...changes })).toBe(false);
  });
});
