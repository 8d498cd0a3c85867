import { microservice } from '@parlor/service-kit';
import { CollectionModule } from './collection.module';
import { migrations } from './migrations';
import { collections } from './owned/collection';
import { OwnedCard } from './owned/owned-card.entity';

export const collection = microservice({
  name: 'collection',
  module: CollectionModule,
  aggregates: [collections],
  entities: [OwnedCard],
  migrations,
});
