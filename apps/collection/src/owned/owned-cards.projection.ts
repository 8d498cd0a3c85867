import { type Projection, put, remove } from '@parlor/event-store';
import type { Collection, CollectionEvent } from './collection';
import { OwnedCard } from './owned-card.entity';

const rankIn = ({ favourites }: Collection, cardId: string): number | null =>
  favourites.indexOf(cardId) + 1 || null;

export const ownedCards: Projection<Collection, CollectionEvent> = {
  tables: [OwnedCard],
  project({ id: playerId, before, state }) {
    if (state.erased) return [remove(OwnedCard, { playerId })];
    return Object.entries(state.cards).flatMap(([cardId, held]) => {
      const { copies, source, plays: playCount, wins: winCount } = held;
      const favouriteRank = rankIn(state, cardId);
      const unchanged = held === before.cards[cardId] && favouriteRank === rankIn(before, cardId);
      if (unchanged || !source) return [];
      return [put(OwnedCard, { playerId, cardId, copies, playCount, winCount, source, favouriteRank })];
    });
  },
};
