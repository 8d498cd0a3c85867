import { getBattleVersions, MAX_VERSION_CHECKS } from '@parlor/contracts';
import type { Rpc } from '@parlor/messaging';
import type { BattleFeed } from './battle-feed';

/** Pushes can be lost, and a client cannot see a gap after the last one. This finds it for them. */
export async function resendMissedViews(feeds: BattleFeed[], rpc: Rpc): Promise<void> {
  const watches = feeds.flatMap((feed) => [...feed.sent.keys()].map((battleId) => ({ feed, battleId })));
  while (watches.length > 0) {
    const some = watches.splice(0, MAX_VERSION_CHECKS);
    const ids = [...new Set(some.map(({ battleId }) => battleId))];
    const versions = await rpc.call(getBattleVersions, { playerId: null, input: { ids } });
    const behind = some.filter(
      ({ feed, battleId }) => (feed.sent.get(battleId) ?? Infinity) < (versions[battleId] ?? 0),
    );
    await Promise.allSettled(behind.map(({ feed, battleId }) => feed.refresh(battleId)));
  }
}
