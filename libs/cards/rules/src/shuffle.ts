import type { CardInstance, InstanceId } from './battle';
import { bySeat, SEATS, type BySeat, type Seat } from './seat';
import { hashSeed, isSeed, streamOf } from './seed';

/** The shuffle as a view shows it: the seed and the decks are null until the battle ends. */
export interface ShuffleProof {
  readonly seedHash: string;
  readonly seed: string | null;
  readonly decks: BySeat<readonly string[]> | null;
}

const ID_LETTERS = 'bcdfghjkmnpqrstvwxyz';
const ID_LENGTH = 6;

/** Fisher-Yates over the sorted list, so that the order a deck was saved in has no say. */
export function shuffleDeck(cardIds: readonly string[], seed: string, seat: Seat): string[] {
  const drawBelow = streamOf(seed, seat === 0 ? 'firstDeck' : 'secondDeck');
  const deck = [...cardIds].sort();
  for (let last = deck.length - 1; last > 0; last--) {
    const picked = drawBelow(last + 1);
    [deck[last], deck[picked]] = [deck[picked] as string, deck[last] as string];
  }
  return deck;
}

function instanceIdsFrom(seed: string): () => InstanceId {
  const drawBelow = streamOf(seed, 'instanceIds');
  const taken = new Set<number>();
  const letters = ID_LETTERS.length;
  return () => {
    let number: number;
    do number = drawBelow(letters ** ID_LENGTH);
    while (taken.has(number));
    taken.add(number);
    let id = '';
    for (; id.length < ID_LENGTH; number = Math.floor(number / letters))
      id += ID_LETTERS.charAt(number % letters);
    return id as InstanceId;
  };
}

export function deal(decks: BySeat<readonly string[]>, seed: string): BySeat<CardInstance[]> {
  const nextId = instanceIdsFrom(seed);
  return bySeat((seat) =>
    shuffleDeck(decks[seat], seed, seat).map((cardId) => ({ instanceId: nextId(), cardId })),
  );
}

/** True if the revealed seed has the promised hash and gives both decks in the order they were dealt. */
export function verifyShuffle({ seedHash, seed, decks }: ShuffleProof): boolean {
  if (seed === null || decks === null || !isSeed(seed) || hashSeed(seed) !== seedHash) return false;
  return SEATS.every((seat) =>
    shuffleDeck(decks[seat], seed, seat).every((cardId, place) => cardId === decks[seat][place]),
  );
}
