import { Module } from '@nestjs/common';
import { CatalogController } from './catalog/catalog.controller';
import { CustomModule } from './custom/custom.module';
import { CodesController } from './codes/codes.controller';
import { DailyWisdomController } from './daily-wisdom/daily-wisdom.controller';
import { LeavingController } from './leaving/leaving.controller';
import { Collector } from './owned/collector';
import { OwnedController } from './owned/owned.controller';
import { PacksController } from './packs/packs.controller';
import { RewardsController } from './rewards/rewards.controller';
import { TutorialController } from './tutorial/tutorial.controller';

@Module({
  imports: [CustomModule],
  controllers: [
    CatalogController,
    OwnedController,
    PacksController,
    RewardsController,
    TutorialController,
    CodesController,
    DailyWisdomController,
    LeavingController,
  ],
  providers: [Collector],
})
export class CollectionModule {}
