import { microservice } from '@parlor/service-kit';
import { AccountsModule } from './accounts.module';
import { migrations } from './migrations';
import { Identity } from './players/identity.entity';
import { players } from './players/player';
import { Standing } from './players/standing.entity';

export const accounts = microservice({
  name: 'accounts',
  module: AccountsModule,
  aggregates: [players],
  entities: [Standing, Identity],
  migrations,
});
