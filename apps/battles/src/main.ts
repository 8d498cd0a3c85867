import { microservice } from '@parlor/service-kit';
import { BattlesModule } from './battles.module';
import { Timer } from './clock/timer.entity';
import { SeatRecord } from './history/seat-record.entity';
import { JournalEntry } from './journal/journal-entry.entity';
import { migrations } from './migrations';
import { matches } from './play/match.aggregate';

export const battles = microservice({
  name: 'battles',
  module: BattlesModule,
  aggregates: [matches],
  entities: [SeatRecord, Timer, JournalEntry],
  migrations,
});
