import { fold } from '@parlor/card-decks';
import { CARD_TYPES, RARITIES, RULESET, THEMES, themesOf } from '@parlor/card-rules';
import type { BookCard } from '../../server';

interface Facet {
  readonly values: readonly string[];
  of(card: BookCard): readonly string[];
}

export const FACETS: Readonly<Record<string, Facet>> = {
  theme: { values: THEMES, of: themesOf },
  cost: {
    values: Array.from({ length: RULESET.card.cost.max + 1 }, (_, cost) => `cost ${cost}`),
    of: (card) => [`cost ${card.wisdomCost}`],
  },
  type: { values: CARD_TYPES, of: (card) => [card.type] },
  rarity: { values: RARITIES, of: (card) => [card.rarity] },
};

/** `chosen` holds a value for each facet in use. Every word searched for must be somewhere on the card. */
export function matches(card: BookCard, search: string, chosen: Readonly<Record<string, string>>): boolean {
  const fits = Object.entries(chosen).every(
    ([facet, value]) => !value || FACETS[facet]?.of(card).includes(value),
  );
  if (!fits || !search) return fits;
  const abilities = card.abilities.flatMap(({ name, description }) => [name, description]);
  const words = [card.title, card.excerpt, ...themesOf(card), ...abilities]
    .join(' ')
    .split(/\s+/)
    .map(fold)
    .join(' ');
  return search.split(/\s+/).every((word) => words.includes(fold(word)));
}
