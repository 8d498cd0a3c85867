import { type CommitRef, getBattleHeads, MAX_VERSION_CHECKS } from '@parlor/contracts';
import type { Rpc } from '@parlor/messaging';

/** A battle that is sent to a player's socket, or to its spectators. */
export interface Followed {
  readonly battleId: string;
  /** The last commit sent, unless it is no longer followed. */
  sent(): CommitRef | undefined;
  refresh(): Promise<void>;
}

/** A client can see neither a lost push after the last one, nor a log that has gone back. This finds both. */
export async function resendMissedViews(followed: Followed[], rpc: Rpc): Promise<void> {
  for (let from = 0; from < followed.length; from += MAX_VERSION_CHECKS) {
    const some = followed.slice(from, from + MAX_VERSION_CHECKS).map((one) => ({ one, sent: one.sent() }));
    const ids = [...new Set(some.map(({ one }) => one.battleId))];
    const heads = await rpc.call(getBattleHeads, { playerId: null, input: { ids } });
    const astray = some.filter(({ one, sent }) => {
      const head = heads[one.battleId];
      return head && sent && sent === one.sent() && (head.version !== sent.version || head.tag !== sent.tag);
    });
    await Promise.allSettled(astray.map(({ one }) => one.refresh()));
  }
}
