import { microservice } from '@parlor/service-kit';
import { AnalyticsModule } from './analytics.module';

export const analytics = microservice({
  name: 'analytics',
  module: AnalyticsModule,
  aggregates: [],
  entities: [],
  migrations: [],
});
