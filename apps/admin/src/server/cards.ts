import { listCards } from '@parlor/contracts';
import { useMemo } from 'react';
import { type ItemOf, useRead } from './reading';

export type BookCard = ItemOf<typeof listCards>;

/** The catalogue by id, in page order. Empty until it has loaded. */
export function useCatalogue(): ReadonlyMap<string, BookCard> {
  const { data } = useRead(listCards, {}, { staleTime: Infinity, gcTime: Infinity });
  return useMemo(() => new Map(data?.items.map((card) => [card.id, card])), [data]);
}
