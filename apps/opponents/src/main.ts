import { microservice } from '@parlor/service-kit';
import { aiThreads, OpponentsModule } from './opponents.module';

export const opponents = microservice({
  name: 'opponents',
  module: OpponentsModule,
  settings: [aiThreads],
  aggregates: [],
  entities: [],
  migrations: [],
});
