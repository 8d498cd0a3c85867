import { CATALOG } from '@parlor/card-catalog';
import { type Card, RARITIES, RULESET } from '@parlor/card-rules';

/** A whole number from 0 up to but not including `bound`, each as likely as the next. */
export type RandomBelow = (bound: number) => number;

/** Whole lots make the rates exact, where a sum of fractions would not be. */
const LOTS = 10_000;

const POOLS = RARITIES.map((rarity) => ({
  lots: Math.round(RULESET.rarities[rarity].dropRate * LOTS),
  cards: CATALOG.cards.filter((card) => card.rarity === rarity),
}));

/** A rarity by its drop rate, then any card of that rarity. What the player owns plays no part. */
export function drawCard(randomBelow: RandomBelow): Card {
  let lot = randomBelow(LOTS);
  const pool = POOLS.find(({ lots }) => (lot -= lots) < 0);
  const card = pool?.cards[randomBelow(pool.cards.length)];
  if (!card) throw new Error('The drop rates must add up to 1, and every rarity needs a card.');
  return card;
}

export const drawPack = (randomBelow: RandomBelow): Card[] =>
  Array.from({ length: RULESET.packs.cards }, () => drawCard(randomBelow));
