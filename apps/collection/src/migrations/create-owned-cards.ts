import { sqlMigration } from '@parlor/event-store';

export const createOwnedCards = sqlMigration(
  'CreateOwnedCards',
  '2026-12-02T00:00Z',
  `CREATE TABLE collection.owned_cards (
     player_id uuid, card_id text, copies int NOT NULL, play_count int NOT NULL, win_count int NOT NULL,
     PRIMARY KEY (player_id, card_id))`,
);
