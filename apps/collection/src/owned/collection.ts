import { STARTER_COLLECTION } from '@parlor/card-catalog';
import { type Aggregate, put } from '@parlor/event-store';
import { OwnedCard } from './owned-card.entity';

export interface Collection {
  readonly hasStarter: boolean;
}

export type CollectionEvent = {
  readonly type: 'StarterGranted';
  readonly cards: readonly { readonly cardId: string; readonly copies: number }[];
};

export const decideStarter = ({ hasStarter }: Collection): CollectionEvent[] =>
  hasStarter ? [] : [{ type: 'StarterGranted', cards: STARTER_COLLECTION }];

export const collections: Aggregate<Collection, CollectionEvent> = {
  category: 'collection',
  initial: { hasStarter: false },
  evolve: () => ({ hasStarter: true }),
  projections: [
    {
      tables: [OwnedCard],
      project: ({ id: playerId, events }) =>
        events.flatMap(({ cards }) =>
          cards.map((card) => put(OwnedCard, { playerId, ...card, playCount: 0, winCount: 0 })),
        ),
    },
  ],
};
