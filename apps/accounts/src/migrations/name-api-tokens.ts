import { sqlMigration } from '@parlor/event-store';

export const nameApiTokens = sqlMigration(
  'NameApiTokens',
  '2026-12-03T01:00Z',
  'ALTER TABLE accounts.sessions ADD COLUMN api_token_name text',
);
