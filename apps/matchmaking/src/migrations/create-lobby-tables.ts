import { sqlMigration } from '@parlor/event-store';

export const createLobbyTables = sqlMigration(
  'CreateLobbyTables',
  '2026-12-02T00:00Z',
  `CREATE TABLE matchmaking.waiting_tickets (
     player_id uuid PRIMARY KEY, ticket_id uuid NOT NULL, mode text NOT NULL, rating int NOT NULL,
     queued_at timestamptz NOT NULL, called_at timestamptz NOT NULL, absences int NOT NULL);
   CREATE INDEX ON matchmaking.waiting_tickets (mode, queued_at);
   CREATE INDEX ON matchmaking.waiting_tickets (called_at);

   CREATE TABLE matchmaking.challenges (
     id uuid PRIMARY KEY, challenger_id uuid NOT NULL, invitee_id uuid, rematch_of uuid, status text NOT NULL,
     created_at timestamptz NOT NULL, expires_at timestamptz NOT NULL, accepted_by uuid, battle_id uuid);
   CREATE INDEX ON matchmaking.challenges (challenger_id, created_at, id);
   CREATE INDEX ON matchmaking.challenges (challenger_id, expires_at) WHERE status = 'open';
   CREATE INDEX ON matchmaking.challenges (invitee_id, expires_at) WHERE status = 'open'`,
);
