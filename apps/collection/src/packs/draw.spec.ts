import { CATALOG } from '@parlor/card-catalog';
import type { Card } from '@parlor/card-rules';
import { seeded } from '../testing/collections';
import { drawCard, drawPack } from './draw';

const RATES = { common: 0.6, uncommon: 0.25, rare: 0.1, epic: 0.04, legendary: 0.01 };

function tally(cards: readonly Card[], key: 'id' | 'rarity') {
  const counts: Record<string, number> = {};
  for (const card of cards) counts[card[key]] = (counts[card[key]] ?? 0) + 1;
  return counts;
}

const chiSquare = (seen: Record<string, number>, chances: [string, number][], draws: number) =>
  chances.reduce(
    (sum, [key, chance]) => sum + ((seen[key] ?? 0) - chance * draws) ** 2 / (chance * draws),
    0,
  );

it('gives each rarity exactly its share of the lots', () => {
  const cards = Array.from({ length: 10_000 }, (_, lot) => drawCard((bound) => lot % bound));
  expect(tally(cards, 'rarity')).toEqual({
    common: 6000,
    uncommon: 2500,
    rare: 1000,
    epic: 400,
    legendary: 100,
  });
});

describe('40,000 packs from seed 2027', () => {
  const random = seeded(2027);
  const cards = Array.from({ length: 40_000 }, () => drawPack(random)).flat();

  // The bounds are the 99.9th percentiles for 4 and 138 degrees of freedom.
  it('hold five cards each, at the stated drop rates', () => {
    expect(cards).toHaveLength(200_000);
    expect(chiSquare(tally(cards, 'rarity'), Object.entries(RATES), cards.length)).toBeLessThan(18.47);
  });

  it('favour no card within its rarity', () => {
    const sizes = tally(CATALOG.cards, 'rarity');
    const chances = CATALOG.cards.map(({ id, rarity }): [string, number] => [
      id,
      RATES[rarity] / sizes[rarity]!,
    ]);
    expect(chiSquare(tally(cards, 'id'), chances, cards.length)).toBeLessThan(195);
  });
});
