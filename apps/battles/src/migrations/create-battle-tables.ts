import { sqlMigration } from '@parlor/event-store';

export const createBattleTables = sqlMigration(
  'CreateBattleTables',
  '2026-12-02T00:00Z',
  `CREATE TABLE battles.seat_records (
     battle_id uuid, player_id uuid, mode text NOT NULL, seat smallint NOT NULL, rated boolean NOT NULL,
     opponent_id uuid, opponent_ai text, started_at timestamptz NOT NULL, ended_at timestamptz, outcome json,
     deck_id uuid, PRIMARY KEY (battle_id, player_id));
   CREATE INDEX ON battles.seat_records (player_id, ended_at, battle_id) WHERE ended_at IS NOT NULL;
   CREATE INDEX ON battles.seat_records (player_id, started_at, battle_id) WHERE ended_at IS NULL;
   CREATE INDEX ON battles.seat_records (player_id, ended_at, battle_id) WHERE mode IN ('ranked', 'casual');
   CREATE TABLE battles.rating_sums (player_id uuid PRIMARY KEY, change int NOT NULL);
   CREATE TABLE battles.head_to_head (
     player_id uuid, opponent_id uuid, wins int NOT NULL, losses int NOT NULL, draws int NOT NULL,
     PRIMARY KEY (player_id, opponent_id));
   CREATE TABLE battles.live_battles (
     battle_id uuid PRIMARY KEY, mode text NOT NULL, player_ids json NOT NULL, ratings json,
     started_at timestamptz NOT NULL);
   CREATE INDEX ON battles.live_battles (started_at, battle_id);

   CREATE TABLE battles.timers (battle_id uuid PRIMARY KEY, due_at timestamptz NOT NULL);
   CREATE INDEX ON battles.timers (due_at);
   CREATE UNLOGGED TABLE battles.uptime (
     only_row boolean PRIMARY KEY DEFAULT true, up_since timestamptz NOT NULL, alive_at timestamptz NOT NULL);

   CREATE TABLE battles.journal (
     id uuid PRIMARY KEY, player_id uuid NOT NULL, battle_id uuid NOT NULL, card_id text NOT NULL,
     answer text NOT NULL, written_at timestamptz NOT NULL);
   CREATE INDEX ON battles.journal (player_id, written_at, id);
   CREATE TABLE battles.erased_players (player_id uuid PRIMARY KEY)`,
);
