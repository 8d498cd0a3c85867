import type { Aggregate } from '@parlor/event-store';
import { savedDecks } from '../library/saved-decks.projection';
import { EMPTY_SHELF, evolve, type Shelf, type ShelfEvent } from './shelf';

export const shelves: Aggregate<Shelf, ShelfEvent> = {
  category: 'shelf',
  initial: EMPTY_SHELF,
  evolve,
  projections: [savedDecks],
  snapshots: { every: 50, shape: 1 },
};
