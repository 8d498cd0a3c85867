import { sqlMigration } from '@parlor/event-store';

export const indexBattlesUnderWay = sqlMigration(
  'IndexBattlesUnderWay',
  '2026-12-25T00:00Z',
  'CREATE INDEX ON battles.seat_records (started_at, battle_id) WHERE ended_at IS NULL',
);
