import { getQueue, type QueueStatus } from '@parlor/contracts';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { refresh, useApiQuery, useFrames, useLive } from '../../server';

/** No news tells that a battle has ended, or that the range has widened. */
const READ_AGAIN_MS = 10_000;
const WAITING_ROOMS = /^\/(queue|challenges\/)/;

/** Takes the player to each new match, once. A battle that was under way when the page opened is not new. */
export function useFollowMatch(): QueueStatus | undefined {
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const { connection } = useLive();
  const { data: queue } = useApiQuery(
    getQueue,
    {},
    { refetchInterval: ({ state }) => state.data?.status !== 'idle' && READ_AGAIN_MS },
  );
  const followed = useRef(new Set<string>());
  const lastRead = useRef<QueueStatus>(undefined);

  function follow(battleId: string): void {
    if (followed.current.has(battleId)) return;
    followed.current.add(battleId);
    const battle = `/battles/${battleId}`;
    if (pathname !== battle) void navigate(battle, { replace: WAITING_ROOMS.test(pathname) });
  }

  useFrames('matched', ({ battleId }) => {
    follow(battleId);
    void refresh('matchmaking');
  });

  const onRead = useEffectEvent((status: QueueStatus) => {
    const changed = lastRead.current && lastRead.current !== status;
    lastRead.current = status;
    if (changed && status.status === 'matched') follow(status.battleId);
  });
  useEffect(() => queue && onRead(queue), [queue]);

  // Whatever was said before this socket opened went unheard.
  useEffect(() => {
    if (connection === 'open') void refresh('matchmaking');
  }, [connection]);

  return queue;
}
