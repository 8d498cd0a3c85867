import { type Projection, put, remove } from '@parlor/event-store';
import type { Shelf, ShelfEvent } from '../editing/shelf';
import { SavedDeck } from './saved-deck.entity';

export const savedDecks: Projection<Shelf, ShelfEvent> = {
  tables: [SavedDeck],
  project: ({ id: playerId, before, state }) => [
    ...before.decks
      .filter(({ id }) => !state.decks.some((deck) => deck.id === id))
      .map(({ id }) => remove(SavedDeck, { playerId, id })),
    ...state.decks
      .filter((deck) => !before.decks.includes(deck))
      .map((deck) => put(SavedDeck, { playerId, ...deck })),
  ],
};
