import { CATALOG } from '@parlor/card-catalog';
import type { Rarity } from '@parlor/card-rules';
import {
  type Collection,
  type CollectionEvent,
  EMPTY_COLLECTION,
  evolveCollection,
} from '../owned/collection';

export const aCollection = (fields: Partial<Collection> = {}): Collection => ({
  ...EMPTY_COLLECTION,
  ...fields,
});

export const after = (state: Collection, ...deciders: ((state: Collection) => CollectionEvent[])[]) =>
  deciders.reduce((current, decide) => decide(current).reduce(evolveCollection, current), state);

export const aCard = (rarity: Rarity) =>
  CATALOG.cards.find((card) => card.rarity === rarity && card.wisdomCost > 1)!;

export const refusal = (code: string) => expect.objectContaining({ code });

/** The Lehmer generator of Park and Miller. */
export function seeded(seed: number) {
  const modulus = 2 ** 31 - 1;
  let state = seed;
  return (bound: number) => Math.floor(((state = (state * 48_271) % modulus) / modulus) * bound);
}
