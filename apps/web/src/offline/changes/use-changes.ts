import { useEffect, useMemo } from 'react';
import { useSignal } from '../../device/signal';
import { useOnline, useSession } from '../../server';
import type { Entry } from './change';
import { sendChanges, stalled } from './courier';
import { isFor, queue } from './queue';

interface Changes {
  readonly loaded: boolean;
  /** This player's changes that the server has not confirmed yet. */
  readonly waiting: readonly Entry[];
  /** Those that did not go as asked. */
  readonly noted: readonly Entry[];
  /** Left by a session that ended without signing out here. */
  readonly ofOthers: readonly Entry[];
  /** Those waiting cannot be sent just now. */
  readonly stalled: boolean;
}

export function useChanges(): Changes {
  const playerId = useSession().data?.playerId;
  const entries = useSignal(queue);
  const [online, failed] = [useOnline(), useSignal(stalled)];
  useEffect(sendChanges, [playerId]);
  return useMemo(() => {
    const own = entries?.filter((entry) => isFor(playerId ?? null, entry)) ?? [];
    return {
      loaded: entries !== undefined,
      waiting: own.filter(({ outcome }) => !outcome),
      noted: own.filter(({ outcome }) => outcome),
      ofOthers: playerId === undefined ? [] : (entries?.filter((entry) => !own.includes(entry)) ?? []),
      stalled: failed || !online,
    };
  }, [entries, playerId, failed, online]);
}
