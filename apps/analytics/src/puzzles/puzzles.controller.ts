import { Controller } from '@nestjs/common';
import { type Call, getPuzzlesReport, listPuzzleLevels, type ReplyOf } from '@parlor/contracts';
import { dayOf } from '@parlor/formats';
import { Answers, Rpc } from '@parlor/messaging';
import { Clock } from '@parlor/service-kit';
import { groupBy } from '../reports/group-by';
import { headingOf } from '../reports/heading';
import { Tallies } from '../tallies/tallies';
import { levelFigures } from './level-figures';
import { levels } from './levels.sheet';

@Controller()
export class PuzzlesController {
  constructor(
    private readonly tallies: Tallies,
    private readonly rpc: Rpc,
    private readonly clock: Clock,
  ) {}

  /** Titles and pars come from the puzzles service, so a level that nobody has tried is listed too. */
  @Answers(getPuzzlesReport)
  async report({ input }: Call<typeof getPuzzlesReport>): Promise<ReplyOf<typeof getPuzzlesReport>> {
    const heading = await headingOf(this.tallies, dayOf(this.clock.now()), input);
    const { items } = await this.rpc.call(listPuzzleLevels, { playerId: null, input: {} });
    const rows = groupBy(await this.tallies.within([levels], heading), ({ slice }) => slice);
    const listed = items.filter(({ world }) => world === (input.world ?? world));
    return {
      ...heading,
      levels: listed.map((level) => levelFigures(level, levels.sum(rows.get(level.id) ?? []))),
    };
  }
}
