import { READY_DECKS } from '@parlor/card-catalog';
import { type CardPool, problemsToPlay } from '@parlor/card-decks';
import { type Deck, isCustomCardId } from '@parlor/contracts';
import type { ShelvedDeck } from '../editing/shelf';

export type NamedDeck = ShelvedDeck & { readonly name?: string | null | undefined };

/** While the chosen deck lacks a deleted custom card, the first playable deck is the active one. */
export function presentDecks(shelved: readonly NamedDeck[], pool: CardPool): Deck[] {
  const playable = shelved.filter(({ cardIds }) => problemsToPlay(cardIds, pool).length === 0);
  const active = playable.find((deck) => deck.active) ?? playable[0];
  return shelved.map((deck) => ({
    id: deck.id,
    name: deck.name ?? READY_DECKS.find(({ key }) => key === deck.readyKey)?.name ?? 'Untitled deck',
    cardIds: [...deck.cardIds],
    primaryThemes: [...deck.primaryThemes],
    revision: deck.revision,
    active: deck === active,
    playable: playable.includes(deck),
    holdsCustomCards: deck.cardIds.some(isCustomCardId),
    winCount: deck.winCount,
    lossCount: deck.lossCount,
    drawCount: deck.drawCount,
    createdAt: deck.createdAt,
    updatedAt: deck.updatedAt,
    lastPlayedAt: deck.lastPlayedAt,
  }));
}
