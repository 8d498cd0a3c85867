import type { DraftOf, Endpoint, ReplyOf } from '@parlor/contracts';
import {
  useInfiniteQuery,
  type UseInfiniteQueryResult,
  useQuery,
  type UseQueryOptions,
  type UseQueryResult,
} from '@tanstack/react-query';
import { call } from './client';

const PAGE_SIZE = 25;

export type ItemOf<E extends Endpoint> = ReplyOf<E> extends { items: (infer Item)[] } ? Item : never;

export function useRead<E extends Endpoint>(
  endpoint: E,
  input: DraftOf<E>,
  options: Omit<UseQueryOptions<ReplyOf<E>>, 'queryKey'> = {},
): UseQueryResult<ReplyOf<E>> {
  return useQuery({ queryKey: [endpoint.name, input], queryFn: () => call(endpoint, input), ...options });
}

/** A paged list, whose `data` is the items of every page so far. */
export function usePages<E extends Endpoint>(
  endpoint: E,
  input: DraftOf<E>,
  refetchInterval?: number,
): UseInfiniteQueryResult<ItemOf<E>[]> {
  return useInfiniteQuery({
    queryKey: [endpoint.name, input, 'pages'],
    queryFn: async ({ pageParam: cursor }) =>
      (await call(endpoint, { ...input, cursor, limit: PAGE_SIZE })) as {
        items: ItemOf<E>[];
        nextCursor?: string;
      },
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ nextCursor }) => nextCursor,
    select: ({ pages }) => pages.flatMap(({ items }) => items),
    refetchInterval,
  });
}
