import { microservice } from '@parlor/service-kit';
import { AnalyticsModule } from './analytics.module';
import { facts } from './listening/facts.aggregate';
import { migrations } from './migrations';
import { activities } from './players/player-activity.aggregate';
import { Tally } from './tallies/tally.entity';

export const analytics = microservice({
  name: 'analytics',
  module: AnalyticsModule,
  aggregates: [facts, activities],
  entities: [Tally],
  migrations,
});
