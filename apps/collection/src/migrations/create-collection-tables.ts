import { sqlMigration } from '@parlor/event-store';

export const createCollectionTables = sqlMigration(
  'CreateCollectionTables',
  '2026-12-02T00:00Z',
  `CREATE TABLE collection.owned_cards (
     player_id uuid, card_id text, copies int NOT NULL, play_count int NOT NULL, win_count int NOT NULL,
     source text NOT NULL, favourite_rank int, PRIMARY KEY (player_id, card_id));
   CREATE TABLE collection.satchels (
     player_id uuid PRIMARY KEY, packs int NOT NULL, packs_opened int NOT NULL, ink int NOT NULL,
     puzzle_stars int NOT NULL, tutorial_finished boolean NOT NULL, battle_packs jsonb NOT NULL);
   CREATE TABLE collection.battle_rewards (
     player_id uuid, battle_id uuid, reward jsonb NOT NULL, PRIMARY KEY (player_id, battle_id))`,
);
