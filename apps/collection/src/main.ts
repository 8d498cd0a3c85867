import { microservice } from '@parlor/service-kit';
import { CollectionModule } from './collection.module';
import { CardWords } from './custom/card-words.entity';
import { MadeCard } from './custom/made-card.entity';
import { migrations } from './migrations';
import { collections } from './owned/collection';
import { OwnedCard } from './owned/owned-card.entity';

export const collection = microservice({
  name: 'collection',
  module: CollectionModule,
  aggregates: [collections],
  entities: [OwnedCard, MadeCard, CardWords],
  migrations,
});
