import { ParlorApi } from '@parlor/client';
import { Problem } from '@parlor/contracts';
import { MutationCache, QueryCache, QueryClient, type Query, type QueryFilters } from '@tanstack/react-query';
import { isOnline, isOutage, noteFailure } from './reach';

export const api = new ParlorApi();

export const SESSION_KEY = ['session'];

const RETRIES = 2;

export const recheckSession = (): void => void queryClient.invalidateQueries({ queryKey: SESSION_KEY });

function onError(error: Error): void {
  if (error instanceof Problem && error.status === 401) recheckSession();
}

// `always`: without a network a call fails and says so, instead of waiting unseen.
export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError }),
  mutationCache: new MutationCache({
    onError(error) {
      onError(error);
      noteFailure(error);
    },
  }),
  defaultOptions: {
    queries: {
      networkMode: 'always',
      refetchOnReconnect: true,
      retry: (failures, error) => failures < RETRIES && isOutage(error) && isOnline(),
    },
    mutations: { networkMode: 'always' },
  },
});

/** Invalidating alone would keep a query's first read if that is under way, though it may predate the change. */
export async function readAgain(filters: QueryFilters): Promise<void> {
  const isFirstRead = (query: Query): boolean =>
    query.meta !== undefined && query.state.data === undefined && (filters.predicate?.(query) ?? true);
  await queryClient.cancelQueries({ ...filters, predicate: isFirstRead });
  await queryClient.invalidateQueries(filters);
}
