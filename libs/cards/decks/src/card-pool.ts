import type { CardStats, Theme } from '@parlor/card-rules';

export interface TitledCard extends CardStats {
  readonly title: string;
}

/** What a player edits, exports and shares. */
export interface DeckDraft {
  readonly name: string;
  /** One id for each copy. */
  readonly cardIds: readonly string[];
  readonly primaryThemes: readonly Theme[];
}

/** The cards that a deck may name, and how many of each its builder owns. */
export interface CardPool<Card extends TitledCard = TitledCard> {
  readonly cards: readonly Card[];
  card(id: string): Card | undefined;
  owned(id: string): number;
}

interface Belongings<Card> {
  /** Left out where ownership is not in question. */
  readonly collection?: readonly { cardId: string; copies: number }[] | undefined;
  readonly customCards?: readonly Card[] | undefined;
}

export function cardPool<Card extends TitledCard>(
  catalogue: readonly Card[],
  { collection, customCards = [] }: Belongings<Card> = {},
): CardPool<Card> {
  const cards = [...catalogue, ...customCards];
  const byId = new Map(cards.map((card) => [card.id, card]));
  const copies = new Map(collection?.map(({ cardId, copies }) => [cardId, copies]));
  for (const { id } of customCards) copies.set(id, 1);
  return { cards, card: (id) => byId.get(id), owned: (id) => copies.get(id) ?? (collection ? 0 : Infinity) };
}

/** In the order of each card's first copy. */
export function countCopies(cardIds: readonly string[]): Map<string, number> {
  const copies = new Map<string, number>();
  for (const id of cardIds) copies.set(id, (copies.get(id) ?? 0) + 1);
  return copies;
}

/** One card for each copy, without those that the pool lacks. */
export function cardsOf<Card extends TitledCard>(cardIds: readonly string[], pool: CardPool<Card>): Card[] {
  return cardIds.flatMap((id) => pool.card(id) ?? []);
}
