import { Problem } from '@parlor/contracts';
import type { Stop } from '@parlor/messaging';
import type { Clock } from '@parlor/service-kit';
import type { OpenSessions } from './open-sessions';
import type { Bearer } from './tokens';

// Node fires a longer timer at once.
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** For a socket, which shows its token only once: calls back when that is revoked, banned or expires. */
export function whenTokenDies(
  { sessionId, expiresAt, isGuest }: Bearer,
  sessions: OpenSessions,
  clock: Clock,
  onDeath: (problem: Problem) => void,
): Stop {
  let timer: NodeJS.Timeout | undefined;
  const awaitExpiry = (): void => {
    const left = expiresAt - clock.now();
    if (left > 0) timer = setTimeout(awaitExpiry, Math.min(left, LONGEST_TIMER_MS));
    else onDeath(new Problem(401, 'token_expired', 'The token has expired. Connect again with a newer one.'));
  };
  const stopWatching = sessions.watch(sessionId, onDeath);
  if (!isGuest) awaitExpiry();
  return () => {
    clearTimeout(timer);
    stopWatching();
  };
}
