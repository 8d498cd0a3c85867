import { sqlMigration } from '@parlor/event-store';

export const createCustomCards = sqlMigration(
  'CreateCustomCards',
  '2026-12-20T00:00Z',
  `CREATE TABLE collection.custom_cards (
     card_id text PRIMARY KEY, owner_id uuid, stats jsonb NOT NULL, composer text NOT NULL,
     created_at timestamptz NOT NULL);
   CREATE INDEX ON collection.custom_cards (owner_id) WHERE owner_id IS NOT NULL;
   CREATE TABLE collection.custom_card_words (
     card_id text PRIMARY KEY, player_id uuid NOT NULL, thought text NOT NULL, title text NOT NULL,
     excerpt text NOT NULL, full_text text NOT NULL);
   CREATE INDEX ON collection.custom_card_words (player_id)`,
);
