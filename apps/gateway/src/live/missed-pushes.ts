import { getBattleVersions, MAX_VERSION_CHECKS } from '@parlor/contracts';
import type { Rpc } from '@parlor/messaging';

/** A battle that a player's socket, or a gallery of spectators, is sent. */
export interface Followed {
  readonly battleId: string;
  /** The last version sent, unless it is no longer followed. */
  sent(): number | undefined;
  refresh(): Promise<void>;
}

/** Pushes can be lost, and a client cannot see a gap after the last one. This finds it for them. */
export async function resendMissedViews(followed: Followed[], rpc: Rpc): Promise<void> {
  for (let from = 0; from < followed.length; from += MAX_VERSION_CHECKS) {
    const some = followed.slice(from, from + MAX_VERSION_CHECKS);
    const ids = [...new Set(some.map(({ battleId }) => battleId))];
    const versions = await rpc.call(getBattleVersions, { playerId: null, input: { ids } });
    const behind = some.filter((one) => (one.sent() ?? Infinity) < (versions[one.battleId] ?? 0));
    await Promise.allSettled(behind.map((one) => one.refresh()));
  }
}
