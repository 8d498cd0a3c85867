import { getMe, type Profile } from '@parlor/contracts';
import { useApiQuery, useSession } from '../server';

interface MeQuery {
  /** Null for a visitor, and undefined until that is known. */
  readonly data: Profile | null | undefined;
  readonly error: Error | null;
  refetch(): unknown;
}

export function useMe(): MeQuery {
  const session = useSession();
  const me = useApiQuery(getMe, {});
  if (session.data?.playerId) return me;
  return { data: session.data && null, error: session.error, refetch: session.refetch };
}
