import { getLiveFigures, type ReplyOf } from '@parlor/contracts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '../server/client';

export type Reading = ReplyOf<typeof getLiveFigures>;

const EVERY_MS = 2000;
export const KEPT_MINUTES = 5;

/** The live figures as this tab has read them, oldest first. The server keeps no history of them. */
export function useLiveHistory(): UseQueryResult<Reading[]> {
  return useQuery({
    queryKey: [getLiveFigures.name],
    async queryFn({ client, queryKey }) {
      const latest = await call(getLiveFigures, {});
      const since = Date.parse(latest.at) - KEPT_MINUTES * 60_000;
      const before = client.getQueryData<Reading[]>(queryKey) ?? [];
      return [...before.filter(({ at }) => Date.parse(at) > since), latest];
    },
    refetchInterval: EVERY_MS,
  });
}
