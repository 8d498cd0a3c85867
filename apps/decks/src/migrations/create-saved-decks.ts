import { sqlMigration } from '@parlor/event-store';

export const createSavedDecks = sqlMigration(
  'CreateSavedDecks',
  '2026-12-02T00:00Z',
  `CREATE TABLE decks.saved_decks (
     player_id uuid, id uuid, position int NOT NULL, name text NOT NULL, card_ids json NOT NULL,
     primary_themes json NOT NULL, active boolean NOT NULL, win_count int NOT NULL, loss_count int NOT NULL,
     PRIMARY KEY (player_id, id))`,
);
