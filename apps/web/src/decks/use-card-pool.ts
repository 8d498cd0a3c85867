import { type CardPool, cardPool } from '@parlor/card-decks';
import { listCollection, listCustomCards } from '@parlor/contracts';
import { useMemo } from 'react';
import { type BookCard, useApiQuery, useCards, useSession } from '../server';

export type Pool = CardPool<BookCard>;

interface PoolQuery {
  readonly data: Pool | undefined;
  readonly error: Error | null;
  refetch(): unknown;
}

/** The catalogue and what the player owns. For a visitor, ownership is not in question. */
export function useCardPool(): PoolQuery {
  const session = useSession();
  const cards = useCards();
  const collection = useApiQuery(listCollection, {});
  const custom = useApiQuery(listCustomCards, {});
  const isVisitor = session.data?.playerId === null;
  const data = useMemo(() => {
    if (!cards.data) return undefined;
    if (isVisitor) return cardPool(cards.data.all);
    if (!collection.data || !custom.data) return undefined;
    return cardPool(cards.data.all, { collection: collection.data.items, customCards: custom.data.items });
  }, [cards.data, collection.data, custom.data, isVisitor]);
  const failed = [session, cards, collection, custom].filter(({ error }) => error);
  return { data, error: failed[0]?.error ?? null, refetch: () => failed.map((query) => query.refetch()) };
}
