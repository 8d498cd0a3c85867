import { sqlMigration } from '@parlor/event-store';

export const createRevocations = sqlMigration(
  'CreateRevocations',
  '2027-01-02T01:00Z',
  `CREATE TABLE accounts.revocations (id uuid PRIMARY KEY, at timestamptz NOT NULL, unrecorded json);
   CREATE INDEX ON accounts.revocations (at);
   CREATE INDEX ON accounts.revocations (at) WHERE unrecorded IS NOT NULL;
   CREATE TABLE accounts.revocation_cursor (
     one boolean PRIMARY KEY DEFAULT true CHECK (one), position bigint NOT NULL, id uuid NOT NULL)`,
);
