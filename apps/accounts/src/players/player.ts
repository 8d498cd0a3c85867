import { RULESET } from '@parlor/card-rules';
import { playerRegistered } from '@parlor/contracts';
import { type Aggregate, announce, put } from '@parlor/event-store';
import { Standing } from './standing.entity';

export interface Player {
  readonly rating: number;
}

export type PlayerEvent = { readonly type: 'GuestRegistered'; readonly rating: number };

export const decideRegistration = (player: Player | null): PlayerEvent[] =>
  player ? [] : [{ type: 'GuestRegistered', rating: RULESET.rating.start }];

export const players: Aggregate<Player | null, PlayerEvent> = {
  category: 'player',
  initial: null,
  evolve: (_player, { rating }) => ({ rating }),
  projections: [
    {
      tables: [Standing],
      project: ({ id: playerId, at, events }) =>
        events.map(({ rating }) => put(Standing, { playerId, rating, registeredAt: at })),
    },
  ],
  announce: ({ id: playerId, before }) => (before ? [] : [announce(playerRegistered, { playerId })]),
};
