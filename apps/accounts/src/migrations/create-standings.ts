import { sqlMigration } from '@parlor/event-store';

export const createStandings = sqlMigration(
  'CreateStandings',
  '2026-12-03T00:00Z',
  `CREATE TABLE accounts.standings (player_id uuid PRIMARY KEY, rating int NOT NULL, version int NOT NULL);
   CREATE INDEX ON accounts.standings ((-rating), player_id);
   CREATE TABLE accounts.board_totals (board text PRIMARY KEY, players int NOT NULL, checksum bigint NOT NULL)`,
);
