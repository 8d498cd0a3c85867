import type { Theme } from '@parlor/card-rules';

export interface Contents {
  readonly cardIds: readonly string[];
  readonly primaryThemes: readonly Theme[];
}

/** Without its name, which is personal text. */
export interface ShelvedDeck extends Contents {
  readonly id: string;
  /** The ready deck that it began as, whose name it has until the player gives it one. */
  readonly readyKey: string | null;
  readonly position: number;
  readonly revision: number;
  readonly active: boolean;
  readonly winCount: number;
  readonly lossCount: number;
  readonly drawCount: number;
  readonly createdAt: string;
  readonly updatedAt: string;
  readonly lastPlayedAt: string | null;
}

/** All of one player's decks, in one stream, so that "exactly one is active" cannot lose a race. */
export interface Shelf {
  readonly decks: readonly ShelvedDeck[];
  readonly hasStarter: boolean;
  readonly closed: boolean;
}

export type Outcome = 'win' | 'loss' | 'draw';

export type ShelfEvent =
  | { readonly type: 'StarterGranted' }
  | ({ readonly type: 'DeckCreated'; deckId: string; readyKey: string | null; at: string } & Contents)
  | ({ readonly type: 'DeckEdited'; deckId: string; at: string } & Partial<Contents>)
  | { readonly type: 'DeckActivated'; deckId: string }
  | { readonly type: 'DeckDeleted'; deckId: string }
  | { readonly type: 'ResultRecorded'; deckId: string; battleId: string; outcome: Outcome; at: string }
  | { readonly type: 'ShelfClosed' };

export const EMPTY_SHELF: Shelf = { decks: [], hasStarter: false, closed: false };

export function evolve(shelf: Shelf, event: ShelfEvent): Shelf {
  if (event.type === 'StarterGranted') return { ...shelf, hasStarter: true };
  if (event.type === 'ShelfClosed') return { ...shelf, decks: [], closed: true };
  return { ...shelf, decks: evolveDecks(shelf.decks, event) };
}

/** A deck that an event leaves alone stays the same object, which is how the projection skips it. */
function evolveDecks(
  decks: readonly ShelvedDeck[],
  event: Extract<ShelfEvent, { deckId: string }>,
): ShelvedDeck[] {
  const change = (values: (deck: ShelvedDeck) => Partial<ShelvedDeck>): ShelvedDeck[] =>
    decks.map((deck) => (deck.id === event.deckId ? { ...deck, ...values(deck) } : deck));

  switch (event.type) {
    case 'DeckCreated': {
      const { deckId: id, readyKey, cardIds, primaryThemes, at } = event;
      const position = (decks.at(-1)?.position ?? 0) + 1;
      const record = { winCount: 0, lossCount: 0, drawCount: 0 };
      const dates = { createdAt: at, updatedAt: at, lastPlayedAt: null };
      const fresh = { id, readyKey, cardIds, primaryThemes, position, revision: 1, active: false };
      return [...decks, { ...fresh, ...record, ...dates }];
    }
    case 'DeckEdited':
      return change((deck) => ({
        cardIds: event.cardIds ?? deck.cardIds,
        primaryThemes: event.primaryThemes ?? deck.primaryThemes,
        revision: deck.revision + 1,
        updatedAt: event.at,
      }));
    case 'DeckActivated':
      return decks.map((deck) => {
        const active = deck.id === event.deckId;
        return deck.active === active ? deck : { ...deck, active };
      });
    case 'DeckDeleted':
      return decks.filter(({ id }) => id !== event.deckId);
    case 'ResultRecorded':
      return change((deck) => ({
        [`${event.outcome}Count`]: deck[`${event.outcome}Count`] + 1,
        // Results may arrive out of order.
        lastPlayedAt: deck.lastPlayedAt && deck.lastPlayedAt > event.at ? deck.lastPlayedAt : event.at,
      }));
  }
}
