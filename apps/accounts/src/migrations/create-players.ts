import { sqlMigration } from '@parlor/event-store';

export const createPlayers = sqlMigration(
  'CreatePlayers',
  '2026-12-02T00:00Z',
  `CREATE TABLE accounts.profiles (
     player_id uuid PRIMARY KEY, rating int NOT NULL, bot boolean NOT NULL, joined_at timestamptz NOT NULL,
     avatar json NOT NULL, settings json NOT NULL, tally json NOT NULL);

   CREATE TABLE accounts.identities (
     player_id uuid PRIMARY KEY, nickname text NOT NULL, nickname_key text COLLATE "C" NOT NULL);
   CREATE INDEX ON accounts.identities (nickname_key);
   CREATE TABLE accounts.credentials (
     player_id uuid PRIMARY KEY, name text NOT NULL, name_key text COLLATE "C" NOT NULL UNIQUE,
     password_hash text NOT NULL, recovery_hash text NOT NULL);
   CREATE TABLE accounts.sessions (
     id uuid PRIMARY KEY, player_id uuid NOT NULL,
     opened_at timestamptz NOT NULL DEFAULT now(), seen_at timestamptz NOT NULL DEFAULT now());
   CREATE INDEX ON accounts.sessions (player_id)`,
);
