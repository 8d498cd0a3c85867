import { sqlMigration } from '@parlor/event-store';

export const addSessionKeys = sqlMigration(
  'AddSessionKeys',
  '2027-01-02T00:00Z',
  `ALTER TABLE accounts.sessions ADD COLUMN salt text, ADD COLUMN key_hashes text[] NOT NULL DEFAULT '{}',
     ADD COLUMN keyless_until timestamptz`,
);
