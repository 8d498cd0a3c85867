import { type Cast, castOf } from '@parlor/battle-words';
import type { BattleView, BySeat, LogEntry } from '@parlor/card-rules';
import { getPlayedCard } from '@parlor/contracts';
import { useQueries, type UseQueryResult } from '@tanstack/react-query';
import { useMemo } from 'react';
import { api, type BookCard, type Cards } from '../../server';

const loaded = (queries: UseQueryResult<BookCard>[]): BookCard[] => queries.flatMap(({ data }) => data ?? []);

/** Names both seats. A custom card has its words from the moment that `log` shows it played. */
export function useNeutralCast(
  view: BattleView,
  log: readonly LogEntry[],
  [name, opponentName]: BySeat<string>,
  catalog: Cards,
): Cast {
  const played = view.customCards.filter(({ id }) =>
    log.some((entry) => entry.type === 'cardPlayed' && entry.card.cardId === id),
  );
  const custom = useQueries({
    queries: [...new Set(played.map(({ id }) => id))].map((id) => ({
      queryKey: ['played-card', view.id, id],
      queryFn: (): Promise<BookCard> => api.call(getPlayedCard, { id, battleId: view.id }),
      staleTime: Infinity,
    })),
    combine: loaded,
  });
  return useMemo(() => {
    const words = new Map([...catalog.byId, ...custom.map((card) => [card.id, card] as const)]);
    return { ...castOf(view, opponentName, words), name };
  }, [view, name, opponentName, catalog, custom]);
}
