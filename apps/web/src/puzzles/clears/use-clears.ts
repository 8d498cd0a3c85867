import { solveDailyPuzzle, solvePuzzleLevel, solveSharedLevel, whoAmI } from '@parlor/contracts';
import type { Move } from '@parlor/puzzle-rules';
import { toast } from '@parlor/ui';
import { useEffect, useSyncExternalStore } from 'react';
import { api, ensurePlayer, refresh, useSession } from '../../server';
import { Outbox, type UnsentClear } from './outbox';

const outbox = new Outbox({
  async deliver({ kind, id, moves, playerId }) {
    if (playerId === null) await ensurePlayer();
    else if ((await api.call(whoAmI, {})).playerId !== playerId) return false;
    if (kind === 'daily') await api.call(solveDailyPuzzle, { date: id, moves });
    else await api.call(kind === 'level' ? solvePuzzleLevel : solveSharedLevel, { id, moves });
    await refresh('puzzles');
    return true;
  },
  onRefused: ({ detail }) => toast(`A clear was not counted. ${detail}`, 'error'),
});

addEventListener('online', () => void outbox.send());

interface Clears {
  /** This player's clears that the server has not confirmed yet. */
  readonly unsent: readonly UnsentClear[];
  readonly stalled: boolean;
  keep(kind: UnsentClear['kind'], id: string, moves: Move[]): void;
}

export function useClears(): Clears {
  const playerId = useSession().data?.playerId ?? null;
  const { unsent, stalled } = useSyncExternalStore(outbox.subscribe, () => outbox.state);
  useEffect(() => void outbox.send(), [playerId]);
  return {
    unsent: unsent.filter((clear) => clear.playerId === null || clear.playerId === playerId),
    stalled,
    keep: (kind, id, moves) => outbox.keep({ kind, id, moves, playerId, at: Date.now() }),
  };
}
