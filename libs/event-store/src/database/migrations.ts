import { type DataSource, MigrationExecutor, type MigrationInterface, type QueryRunner } from 'typeorm';

export type Migration = new () => MigrationInterface;

/** `date` orders it among the others. Once released, neither it nor the name nor the SQL may change. */
export function sqlMigration(name: string, date: string, sql: string): Migration {
  return class implements MigrationInterface {
    readonly name = `${name}${Date.parse(date)}`;

    async up(runner: QueryRunner): Promise<void> {
      await runner.query(sql);
    }

    down(): Promise<void> {
      return Promise.reject(new Error('Migrations only go forward. To go back, restore a backup.'));
    }
  };
}

export const logMigrations = (schema: string): Migration[] => [
  sqlMigration(
    'CreateLog',
    '2026-12-01T00:00Z',
    `CREATE TABLE ${schema}.events (
       stream text COLLATE "C", version int, command_id text COLLATE "C", schema_version smallint NOT NULL,
       at timestamptz NOT NULL, events json NOT NULL, PRIMARY KEY (stream, version));
     CREATE UNIQUE INDEX ON ${schema}.events (stream, command_id) WHERE command_id IS NOT NULL;
     CREATE TABLE ${schema}.snapshots (
       stream text COLLATE "C", version int, shape int NOT NULL, state json NOT NULL, PRIMARY KEY (stream, version));
     CREATE TABLE ${schema}.outbox (
       id uuid PRIMARY KEY, event json NOT NULL, tried_at timestamptz NOT NULL DEFAULT now());
     CREATE INDEX ON ${schema}.outbox (tried_at);
     CREATE TABLE ${schema}.audiences (type text PRIMARY KEY, audience text, claimed_until timestamptz NOT NULL);
     CREATE TABLE ${schema}.parked_events (
       id uuid PRIMARY KEY, event json NOT NULL, error text NOT NULL, parked_at timestamptz NOT NULL);
     CREATE INDEX ON ${schema}.parked_events (parked_at)`,
  ),
];

/** Replicas that start together take turns, so each migration runs once. Returns the names of those run. */
export function migrate(dataSource: DataSource, schema: string): Promise<string[]> {
  return dataSource.transaction(async (sql) => {
    await sql.query('SELECT pg_advisory_xact_lock(hashtext($1))', [`parlor.migrate.${schema}`]);
    // IF NOT EXISTS would still need the right to create schemas, which an operator may have withheld.
    const found = await sql.query<unknown[]>('SELECT 1 FROM pg_namespace WHERE nspname = $1', [schema]);
    if (found.length === 0) await sql.query(`CREATE SCHEMA ${schema}`);
    const executed = await new MigrationExecutor(dataSource, sql.queryRunner).executePendingMigrations();
    return executed.map(({ name }) => name);
  });
}
