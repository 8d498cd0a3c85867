import { microservice } from '@parlor/service-kit';
import { OpponentsModule } from './opponents.module';

export const opponents = microservice({
  name: 'opponents',
  module: OpponentsModule,
  aggregates: [],
  entities: [],
  migrations: [],
});
