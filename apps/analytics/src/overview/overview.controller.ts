import { Controller } from '@nestjs/common';
import { CATALOG_VERSION } from '@parlor/card-catalog';
import { FIGURE_DEFINITIONS, getAnalyticsScope, getOverview, type ReplyOf } from '@parlor/contracts';
import { dayOf } from '@parlor/formats';
import { Answers } from '@parlor/messaging';
import { Clock } from '@parlor/service-kit';
import { activity } from '../players/player.sheets';
import { isSimulated } from '../reports/heading';
import { upTo } from '../tallies/sheet';
import { Tallies } from '../tallies/tallies';
import { totals } from './totals.sheet';

@Controller()
export class OverviewController {
  constructor(
    private readonly tallies: Tallies,
    private readonly clock: Clock,
  ) {}

  @Answers(getOverview)
  async overview(): Promise<ReplyOf<typeof getOverview>> {
    const total = totals.sum(await this.tallies.allTime(totals));
    return {
      players: total('players'),
      battlesFinished: total('battlesFinished'),
      puzzlesSolved: total('puzzlesSolved'),
    };
  }

  @Answers(getAnalyticsScope)
  async scope(): Promise<ReplyOf<typeof getAnalyticsScope>> {
    return {
      simulated: await isSimulated(this.tallies),
      firstDay: await this.tallies.firstDay(activity, 'day'),
      today: dayOf(this.clock.now()),
      catalogVersions: upTo(CATALOG_VERSION).slice(1),
      definitions: FIGURE_DEFINITIONS,
    };
  }
}
