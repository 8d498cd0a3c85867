import { listCollection, type ReplyOf } from '@parlor/contracts';
import { useMemo } from 'react';
import { type Cards, useApiQuery, useCards, useSession } from '../server';

export type Owned = ReplyOf<typeof listCollection>['items'][number];

export interface Grimoire {
  readonly cards: Cards;
  readonly owned: ReadonlyMap<string, Owned>;
  /** A visitor owns nothing, and sees no card as missing. */
  readonly isVisitor: boolean;
}

/** The catalogue with what the player owns of it, as one query for `<Loaded>`. */
export function useGrimoire(): { data: Grimoire | undefined; error: Error | null; refetch(): unknown } {
  const [session, catalog, collection] = [useSession(), useCards(), useApiQuery(listCollection, {})];
  const [cards, items, isVisitor] = [catalog.data, collection.data?.items, session.data?.playerId === null];
  const data = useMemo(() => {
    if (!cards || !(items || isVisitor)) return undefined;
    return { cards, owned: new Map(items?.map((item) => [item.cardId, item])), isVisitor };
  }, [cards, items, isVisitor]);
  const failed = [session, catalog, collection].filter(({ error }) => error);
  return { data, error: failed[0]?.error ?? null, refetch: () => failed.map((query) => query.refetch()) };
}
