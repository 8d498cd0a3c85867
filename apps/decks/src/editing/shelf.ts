import { READY_DECKS } from '@parlor/card-catalog';
import type { Theme } from '@parlor/card-rules';
import { type Aggregate, put } from '@parlor/event-store';
import { derivedId } from '@parlor/service-kit';
import { SavedDeck } from '../library/saved-deck.entity';

/** All of one player's decks. */
export interface Shelf {
  readonly hasStarter: boolean;
}

export type ShelfEvent = {
  readonly type: 'StarterGranted';
  readonly decks: readonly { id: string; name: string; cardIds: string[]; primaryThemes: Theme[] }[];
};

export function decideStarter({ hasStarter }: Shelf, playerId: string): ShelfEvent[] {
  const decks = READY_DECKS.map(({ key, name, cardIds, primaryThemes }) => ({
    id: derivedId(playerId, key),
    name,
    cardIds: [...cardIds],
    primaryThemes: [...primaryThemes],
  }));
  return hasStarter ? [] : [{ type: 'StarterGranted', decks }];
}

export const shelves: Aggregate<Shelf, ShelfEvent> = {
  category: 'shelf',
  initial: { hasStarter: false },
  evolve: () => ({ hasStarter: true }),
  projections: [
    {
      tables: [SavedDeck],
      project: ({ id: playerId, events }) =>
        events.flatMap(({ decks }) =>
          decks.map((deck, position) =>
            put(SavedDeck, {
              playerId,
              ...deck,
              position,
              active: position === 0,
              winCount: 0,
              lossCount: 0,
            }),
          ),
        ),
    },
  ],
};
