import { sqlMigration } from '@parlor/event-store';

export const createSavedDecks = sqlMigration(
  'CreateSavedDecks',
  '2026-12-02T00:00Z',
  `CREATE TABLE decks.saved_decks (
     player_id uuid, id uuid, ready_key text, position int NOT NULL, revision int NOT NULL,
     card_ids json NOT NULL, primary_themes json NOT NULL, active boolean NOT NULL,
     win_count int NOT NULL, loss_count int NOT NULL, draw_count int NOT NULL,
     created_at timestamptz NOT NULL, updated_at timestamptz NOT NULL, last_played_at timestamptz,
     PRIMARY KEY (player_id, id));
   CREATE TABLE decks.deck_names (
     player_id uuid, deck_id uuid, name text NOT NULL, PRIMARY KEY (player_id, deck_id))`,
);
