import { sqlMigration } from '@parlor/event-store';

export const indexReceivedChallenges = sqlMigration(
  'IndexReceivedChallenges',
  '2026-12-25T00:00Z',
  `CREATE INDEX ON matchmaking.challenges (invitee_id, created_at, id) WHERE invitee_id IS NOT NULL;
   CREATE INDEX ON matchmaking.challenges (accepted_by, created_at, id) WHERE invitee_id IS NULL`,
);
