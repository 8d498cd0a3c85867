import { comboName, inSynergy, RULESET, type Theme } from '@parlor/card-rules';
import { type CardPool, cardsOf, type DeckDraft, type TitledCard } from './card-pool';
import { whyNotAdd } from './deck-rules';

export interface Suggestion<Card> {
  readonly card: Card;
  readonly reason: string;
}

/** A card in synergy with the whole deck scores 1, and the other parts are relative to that. */
const WEIGHT = { combo: 0.5, declared: 0.75, pairsWithDeclared: 0.25 };
/** Cards of one theme score alike, so without a cap they would fill the list. */
const MOST_OF_ONE_THEME = 2;

/** The cards that can be added and would pair best with the deck and its declared themes. */
export function suggestCards<Card extends TitledCard>(
  { cardIds, primaryThemes }: Omit<DeckDraft, 'name'>,
  pool: CardPool<Card>,
): Suggestion<Card>[] {
  const held = cardsOf(cardIds, pool).map((card) => card.primaryTheme);
  const ranked = pool.cards
    .filter((card) => whyNotAdd(card, cardIds, pool) === null)
    .map((card) => ({ card, ...appraise(card.primaryTheme, held, primaryThemes) }))
    // A synergy needs two cards in one turn, which favours the cheaper.
    .sort((a, b) => b.score - a.score || a.card.wisdomCost - b.card.wisdomCost);
  const varied = ranked.filter(
    ({ card }, place) =>
      ranked.slice(0, place).filter((above) => above.card.primaryTheme === card.primaryTheme).length <
      MOST_OF_ONE_THEME,
  );
  const scoring = [...varied, ...ranked].filter(({ score }) => score > 0);
  return [...new Set([...scoring, ...varied, ...ranked])]
    .slice(0, RULESET.deck.suggestions)
    .map(({ card, reason }) => ({ card, reason }));
}

function appraise(
  theme: Theme,
  held: readonly Theme[],
  declared: readonly Theme[],
): { score: number; reason: string } {
  const partners = held.filter((other) => inSynergy(theme, other, RULESET)).length;
  const combos = held.flatMap((other) => comboName(theme, other, RULESET) ?? []);
  const isDeclared = declared.includes(theme);
  const pairsWithDeclared = declared.some((other) => inSynergy(theme, other, RULESET));
  const score =
    (partners + WEIGHT.combo * combos.length) / (held.length || 1) +
    (isDeclared ? WEIGHT.declared : 0) +
    (pairsWithDeclared ? WEIGHT.pairsWithDeclared : 0);

  if (partners > 0) {
    const makes = combos.length > 0 ? `; makes ${[...new Set(combos)].join(' and ')}` : '';
    return { score, reason: `In synergy with ${partners} of your cards${makes}.` };
  }
  if (isDeclared) return { score, reason: 'One of this deck’s themes.' };
  if (pairsWithDeclared) return { score, reason: 'In synergy with one of this deck’s themes.' };
  return { score, reason: 'A new theme to build on.' };
}
