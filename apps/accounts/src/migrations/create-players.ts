import { sqlMigration } from '@parlor/event-store';

export const createPlayers = sqlMigration(
  'CreatePlayers',
  '2026-12-02T00:00Z',
  `CREATE TABLE accounts.standings (
     player_id uuid PRIMARY KEY, rating int NOT NULL, registered_at timestamptz NOT NULL);
   CREATE TABLE accounts.identities (player_id uuid PRIMARY KEY, nickname text NOT NULL)`,
);
