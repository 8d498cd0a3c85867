import { sqlMigration } from '@parlor/event-store';

export const indexCustomCards = sqlMigration(
  'IndexCustomCards',
  '2026-12-25T00:00Z',
  'CREATE INDEX ON collection.custom_cards (created_at, card_id) WHERE owner_id IS NOT NULL',
);
