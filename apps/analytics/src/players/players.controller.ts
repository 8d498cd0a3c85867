import { Controller } from '@nestjs/common';
import { type Call, getPlayersReport, type ReplyOf } from '@parlor/contracts';
import { Answers } from '@parlor/messaging';
import { headingOf } from '../reports/heading';
import { startOf, today } from '../tallies/periods';
import { Tallies } from '../tallies/tallies';
import { activityFigures, cohortFigures, ratingFigures } from './player-figures';
import { activity, cohorts, ratings } from './player.sheets';

@Controller()
export class PlayersController {
  constructor(private readonly tallies: Tallies) {}

  @Answers(getPlayersReport)
  async report({ input }: Call<typeof getPlayersReport>): Promise<ReplyOf<typeof getPlayersReport>> {
    const { period } = input;
    const heading = await headingOf(this.tallies, input);
    const wholePeriods = { from: startOf(period, heading.from), to: heading.to };
    return {
      ...heading,
      period,
      activity: activityFigures(
        await this.tallies.within([activity], wholePeriods, [period]),
        period,
        heading,
      ),
      ...cohortFigures(await this.tallies.within([cohorts], heading), period, today()),
      ratings: ratingFigures(await this.tallies.allTime(ratings)),
    };
  }
}
