import { sqlMigration } from '@parlor/event-store';

/** Today's rows change all day, so each page keeps room for their next versions. */
export const createTallies = sqlMigration(
  'CreateTallies',
  '2026-12-25T00:00Z',
  `CREATE TABLE analytics.tallies (
     sheet text COLLATE "C", day text COLLATE "C", slice text COLLATE "C", counts int[] NOT NULL,
     PRIMARY KEY (sheet, day, slice)) WITH (fillfactor = 50)`,
);
