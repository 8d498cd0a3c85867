import { Controller } from '@nestjs/common';
import { SEATS } from '@parlor/card-rules';
import {
  battleEnded,
  type Call,
  dailySolved,
  getBattleReward,
  type Heard,
  type ReplyOf,
  starsEarned,
} from '@parlor/contracts';
import { Answers, Hears } from '@parlor/messaging';
import { DataSource } from 'typeorm';
import { Collector } from '../owned/collector';
import { decideBattle, decideDailyPuzzle, decideStars } from './earning';
import { RewardRecord } from './reward-record.entity';

@Controller()
export class RewardsController {
  constructor(
    private readonly collector: Collector,
    private readonly dataSource: DataSource,
  ) {}

  @Answers(getBattleReward)
  async reward({ playerId, input }: Call<typeof getBattleReward>): Promise<ReplyOf<typeof getBattleReward>> {
    const record = await this.dataSource.manager.findOneBy(RewardRecord, { playerId, ...input });
    return { reward: record?.reward ?? null };
  }

  @Hears(battleEnded)
  async countBattle(ended: Heard<typeof battleEnded>): Promise<void> {
    const { battleId, seats } = ended.data;
    await Promise.all(
      SEATS.filter((seat) => !seats[seat].ai).map((seat) =>
        this.collector.count(seats[seat].playerId, 'battle', battleId, (state) =>
          decideBattle(state, ended, seat),
        ),
      ),
    );
  }

  @Hears(starsEarned)
  async countStars({ id, data }: Heard<typeof starsEarned>): Promise<void> {
    await this.collector.count(data.playerId, 'stars', id, (state) => decideStars(state, data.totalStars));
  }

  @Hears(dailySolved)
  async countDailyPuzzle({ data: { playerId, date } }: Heard<typeof dailySolved>): Promise<void> {
    await this.collector.count(playerId, 'daily', date, () => decideDailyPuzzle(date));
  }
}
