import { sqlMigration } from '@parlor/event-store';

export const createAdminTables = sqlMigration(
  'CreateAdminTables',
  '2026-12-25T00:00Z',
  `ALTER TABLE accounts.profiles ADD COLUMN banned boolean NOT NULL DEFAULT false;
   CREATE INDEX ON accounts.profiles (joined_at, player_id);
   CREATE INDEX ON accounts.profiles (joined_at, player_id) WHERE banned;
   ALTER TABLE accounts.identities ADD COLUMN ban_message text;

   CREATE TABLE accounts.admins (
     name text COLLATE "C" PRIMARY KEY, role text NOT NULL, password_hash text NOT NULL,
     added_at timestamptz NOT NULL, signed_in_at timestamptz);
   CREATE TABLE accounts.admin_sessions (
     secret_hash text PRIMARY KEY, admin_name text COLLATE "C" NOT NULL, expires_at timestamptz NOT NULL);

   CREATE TABLE accounts.audit_log (
     id uuid PRIMARY KEY, at timestamptz NOT NULL, admin text NOT NULL, action text NOT NULL, reason text,
     target_id text, player_id uuid, details json NOT NULL, outcome text NOT NULL, refusal text);
   CREATE INDEX ON accounts.audit_log (at, id);
   CREATE INDEX ON accounts.audit_log (admin, at, id);
   CREATE INDEX ON accounts.audit_log (action, at, id);
   CREATE INDEX ON accounts.audit_log (target_id, at, id);
   CREATE TABLE accounts.audit_mentions (
     player_id uuid, entry_id uuid, name_key text COLLATE "C", PRIMARY KEY (player_id, entry_id, name_key));
   CREATE INDEX ON accounts.audit_mentions (name_key);

   CREATE TABLE accounts.announcements (
     id uuid PRIMARY KEY, text text NOT NULL, tone text NOT NULL,
     posted_at timestamptz NOT NULL, ends_at timestamptz NOT NULL);
   CREATE INDEX ON accounts.announcements (posted_at, id);
   CREATE INDEX ON accounts.announcements (ends_at)`,
);
