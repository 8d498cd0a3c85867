import { getPuzzleProgress, type ReplyOf } from '@parlor/contracts';
import { localDate } from '../../dates';
import { useApiQuery, useSession } from '../../server';

type Progress = ReplyOf<typeof getPuzzleProgress>;

export interface Reading<Data> {
  readonly data: Data | undefined;
  readonly error: Error | null;
  refetch(): unknown;
}

const NO_PROGRESS: Progress = { totalStars: 0, levels: [], daily: { streak: 0, bestStreak: 0, recent: [] } };

/** A visitor has none, and is not made a guest just for looking. */
export function useProgress(): Reading<Progress> {
  const session = useSession();
  const progress = useApiQuery(getPuzzleProgress, { today: localDate() }, { keepPrevious: true });
  if (session.data?.playerId) return progress;
  return { data: session.data && NO_PROGRESS, error: session.error, refetch: session.refetch };
}
