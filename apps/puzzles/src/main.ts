import { microservice } from '@parlor/service-kit';
import { PuzzlesModule } from './puzzles.module';

export const puzzles = microservice({
  name: 'puzzles',
  module: PuzzlesModule,
  aggregates: [],
  entities: [],
  migrations: [],
});
