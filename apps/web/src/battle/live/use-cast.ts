import { type Cast, castOf } from '@parlor/battle-words';
import type { BattleView } from '@parlor/card-rules';
import { getCustomCard } from '@parlor/contracts';
import { useQueries, type UseQueryResult } from '@tanstack/react-query';
import { useMemo } from 'react';
import { api, type BookCard, type Cards } from '../../server';

const loaded = (queries: UseQueryResult<BookCard>[]): BookCard[] => queries.flatMap(({ data }) => data ?? []);

/** A view holds only the numbers of its custom cards, so their words are read as they appear. */
export function useCast(view: BattleView, opponentName: string, catalog: Cards): Cast {
  const custom = useQueries({
    queries: view.customCards.map(({ id }) => ({
      queryKey: ['battle-card', view.id, view.seat, id],
      queryFn: (): Promise<BookCard> => api.call(getCustomCard, { id, battleId: view.id }),
      staleTime: Infinity,
      gcTime: 0,
    })),
    combine: loaded,
  });
  return useMemo(() => {
    const words = new Map([...catalog.byId, ...custom.map((card) => [card.id, card] as const)]);
    return castOf(view, opponentName, words);
  }, [view, opponentName, catalog, custom]);
}
