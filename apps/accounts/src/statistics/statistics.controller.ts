import { Controller } from '@nestjs/common';
import { SEATS } from '@parlor/card-rules';
import { battleEnded, type Call, getMyStatistics, type Heard, type Statistics } from '@parlor/contracts';
import { EventStore } from '@parlor/event-store';
import { Answers, Hears, Pushes } from '@parlor/messaging';
import { decideCount } from '../players/decide';
import { players } from '../players/player.aggregate';
import { Profiles } from '../players/profiles';
import { Leaderboard } from '../ranks/leaderboard';
import { tallyOf } from './tally';

@Controller()
export class StatisticsController {
  constructor(
    private readonly store: EventStore,
    private readonly profiles: Profiles,
    private readonly leaderboard: Leaderboard,
    private readonly pushes: Pushes,
  ) {}

  @Answers(getMyStatistics)
  statistics({ playerId }: Call<typeof getMyStatistics>): Promise<Statistics> {
    return this.profiles.statisticsOf(playerId);
  }

  @Hears(battleEnded)
  async count({ data }: Heard<typeof battleEnded>): Promise<void> {
    const counted: string[] = [];
    const countings = SEATS.map(async (seat) => {
      const { playerId, ai, ratingChange } = data.seats[seat];
      if (ai) return;
      const outcome = await this.store.streams(players).execute(playerId, {
        commandId: `battle/${data.battleId}`,
        decide: (player) => decideCount(player, data.battleId, tallyOf(data, seat), ratingChange),
      });
      void this.leaderboard.follow(outcome);
      if (outcome.isNew) counted.push(playerId);
    });
    await Promise.all(countings);
    // Only now, so that each finds the other's new rating on the leaderboard too.
    for (const playerId of counted) this.pushes.news(playerId, 'profile');
  }
}
