import { microservice } from '@parlor/service-kit';
import { OpponentsModule } from './opponents.module';
import { aiThreads } from './thinking/ai-threads';

export const opponents = microservice({
  name: 'opponents',
  module: OpponentsModule,
  settings: [aiThreads],
  aggregates: [],
  entities: [],
  migrations: [],
});
