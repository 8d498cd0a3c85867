import {
  type CardStats,
  effectivePower,
  RARITIES,
  type Rarity,
  RULESET,
  type Theme,
  THEMES,
  themesOf,
} from '@parlor/card-rules';

export interface DeckStatistics {
  /** By primary theme, the commonest first. Themes with no card are left out. */
  readonly themes: readonly { theme: Theme; cards: number }[];
  readonly rarities: readonly { rarity: Rarity; cards: number }[];
  readonly costCurve: readonly { cost: number; cards: number }[];
  /** Themes that no card carries, even as a secondary one. A win by Wisdom needs them all. */
  readonly missingThemes: readonly Theme[];
  readonly averageCost: number;
  /** Of effective power, which is what a card shows and scores. */
  readonly averagePower: number;
}

/** `cards` holds one entry for each copy. */
export function deckStatistics(cards: readonly CardStats[]): DeckStatistics {
  const howMany = (counts: (card: CardStats) => boolean): number => cards.filter(counts).length;
  const mean = (of: (card: CardStats) => number): number =>
    cards.reduce((sum, card) => sum + of(card), 0) / (cards.length || 1);
  const carried = new Set(cards.flatMap(themesOf));
  return {
    themes: THEMES.map((theme) => ({ theme, cards: howMany((card) => card.primaryTheme === theme) }))
      .filter((share) => share.cards > 0)
      .sort((a, b) => b.cards - a.cards),
    rarities: RARITIES.map((rarity) => ({ rarity, cards: howMany((card) => card.rarity === rarity) })),
    costCurve: Array.from({ length: RULESET.card.cost.max + 1 }, (_, cost) => ({
      cost,
      cards: howMany((card) => card.wisdomCost === cost),
    })),
    missingThemes: THEMES.filter((theme) => !carried.has(theme)),
    averageCost: mean((card) => card.wisdomCost),
    averagePower: mean((card) => effectivePower(card, RULESET)),
  };
}
