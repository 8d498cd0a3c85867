import { microservice } from '@parlor/service-kit';
import { codes } from './codes/code';
import { codeBatches } from './codes/code-batch';
import { CollectionModule } from './collection.module';
import { CardWords } from './custom/card-words.entity';
import { readCustomSettings } from './custom/custom-settings';
import { MadeCard } from './custom/made-card.entity';
import { workshops } from './custom/workshop.aggregate';
import { migrations } from './migrations';
import { collections } from './owned/collection.aggregate';
import { OwnedCard } from './owned/owned-card.entity';
import { Inventory } from './packs/inventory.entity';
import { RewardRecord } from './rewards/reward-record.entity';

export const collection = microservice({
  name: 'collection',
  module: CollectionModule,
  settings: [readCustomSettings],
  aggregates: [collections, codes, codeBatches, workshops],
  entities: [OwnedCard, Inventory, RewardRecord, MadeCard, CardWords],
  migrations,
});
