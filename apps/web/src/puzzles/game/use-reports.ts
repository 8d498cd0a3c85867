import { type LevelPlay, reportLevelPlay } from '@parlor/contracts';
import { useEffect, useEffectEvent, useRef } from 'react';
import { api, ensurePlayer, useSession } from '../../server';

interface Progress {
  readonly moves: number;
  readonly cleared: boolean;
  /** The position at which a hint was last asked for. */
  readonly hintedPlay: object | undefined;
}

/** Tells the dashboard how a level of the worlds went. A report that is lost is not worth a player's notice. */
export function useReports(levelId: string | undefined, { moves, cleared, hintedPlay }: Progress): void {
  const playerId = useSession().data?.playerId;
  const everCleared = useRef(false);
  const report = useEffectEvent((what: LevelPlay['what']) => {
    if (levelId && playerId && !everCleared.current)
      api.call(reportLevelPlay, { id: levelId, what, moves }).catch(() => undefined);
  });
  // A visitor who gives up on their first level must count too. Offline, play goes on without a guest.
  useEffect(() => void (levelId && ensurePlayer().catch(() => undefined)), [levelId]);
  useEffect(() => void (everCleared.current ||= cleared), [cleared]);
  useEffect(() => void (hintedPlay && report('hinted')), [hintedPlay]);
  useEffect(() => {
    // Or becoming a guest would count as a quit.
    if (!playerId) return;
    report('started');
    return () => report('quit');
  }, [playerId]);
}
