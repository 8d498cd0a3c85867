import { Controller } from '@nestjs/common';
import { type Call, finishTutorial, getTutorial, type ReplyOf } from '@parlor/contracts';
import { Answers } from '@parlor/messaging';
import { DataSource } from 'typeorm';
import { Collector } from '../owned/collector';
import { Inventory } from '../packs/inventory.entity';
import { decideFinish } from './finishing';

@Controller()
export class TutorialController {
  constructor(
    private readonly collector: Collector,
    private readonly dataSource: DataSource,
  ) {}

  @Answers(getTutorial)
  async standing({ playerId }: Call<typeof getTutorial>): Promise<ReplyOf<typeof getTutorial>> {
    return {
      finished: await this.dataSource.manager.existsBy(Inventory, { playerId, tutorialFinished: true }),
    };
  }

  @Answers(finishTutorial)
  async finish({ playerId, input }: Call<typeof finishTutorial>): Promise<ReplyOf<typeof finishTutorial>> {
    const { events } = await this.collector.command(playerId, 'tutorial', input.commandId, (collection) =>
      decideFinish(collection, input.actions),
    );
    return { packsEarned: events.find((event) => event.type === 'TutorialFinished')?.packs ?? 0 };
  }
}
