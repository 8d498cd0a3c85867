import { bySeat } from '@parlor/card-rules';
import { type Projection, put, remove } from '@parlor/event-store';
import type { Match, MatchEvent } from '../play/match';
import { LiveBattle } from './live-battle.entity';

export const fixtureOf = ({ battle, mode, seats, ratings, startedAt }: Match): LiveBattle => ({
  battleId: battle.id,
  mode,
  playerIds: bySeat((seat) => seats[seat].playerId),
  ratings: ratings ?? null,
  startedAt: new Date(startedAt),
});

/** A challenge is not listed: only those given its link can watch it. */
export const liveBattles: Projection<Match | null, MatchEvent> = {
  tables: [LiveBattle],
  project({ id: battleId, before, state }) {
    if (state?.mode !== 'ranked' && state?.mode !== 'casual') return [];
    if (state.battle.result) return [remove(LiveBattle, { battleId })];
    return before ? [] : [put(LiveBattle, fixtureOf(state))];
  },
};
