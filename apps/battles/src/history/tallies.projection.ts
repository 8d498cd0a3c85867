import { otherSeat, SEATS } from '@parlor/card-rules';
import { BATTLE_MODES } from '@parlor/contracts';
import { add, type Projection } from '@parlor/event-store';
import type { Match, MatchEvent } from '../play/match';
import { HeadToHead, RatingSum } from './tallies.entity';

export const tallies: Projection<Match | null, MatchEvent> = {
  tables: [RatingSum, HeadToHead],
  project({ state }) {
    const result = state?.battle.result;
    if (!result || result.by === 'aborted' || BATTLE_MODES[state.mode].againstAi) return [];
    const { winner } = result;
    return SEATS.flatMap((seat) => {
      const [playerId, opponentId] = [state.seats[seat].playerId, state.seats[otherSeat(seat)].playerId];
      const score = {
        wins: +(winner === seat),
        losses: +(winner === otherSeat(seat)),
        draws: +(winner === null),
      };
      const change = state.ratingChanges?.[seat];
      return [
        add(HeadToHead, { playerId, opponentId }, score),
        ...(change ? [add(RatingSum, { playerId }, { change })] : []),
      ];
    });
  },
};
