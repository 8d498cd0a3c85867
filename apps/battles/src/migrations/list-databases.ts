import { sqlMigration } from '@parlor/event-store';

export const listDatabases = sqlMigration(
  'ListDatabases',
  '2026-12-24T00:00Z',
  `CREATE TABLE battles.databases (
     number smallint PRIMARY KEY, offered_at timestamptz NOT NULL DEFAULT now(), is_open boolean NOT NULL DEFAULT false)`,
);
