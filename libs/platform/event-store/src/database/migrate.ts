import { type DataSource, type EntityManager, MigrationExecutor } from 'typeorm';
import type { Migration } from './migrations';
import { markAsLongWork } from './server-connection';

export const migrationsOf = (dataSource: DataSource): InstanceType<Migration>[] =>
  dataSource.migrations as InstanceType<Migration>[];

/** The migrations that a schema has had, oldest first. None if it does not exist. */
export async function appliedMigrations(
  sql: EntityManager,
  schema: string,
): Promise<{ name: string; expands?: boolean }[]> {
  const table = `${schema}.migrations`;
  const [{ found }] = await sql.query<[{ found: unknown }]>('SELECT to_regclass($1) AS found', [table]);
  return found ? sql.query(`SELECT * FROM ${table} ORDER BY id`) : [];
}

/** How a schema stands to this version, as the names of migrations. */
export interface SchemaState {
  readonly pending: string[];
  /** From a later version. */
  readonly unknown: string[];
  /** Those of the unknown that are not marked as only adding. */
  readonly breaking: string[];
}

export async function schemaState(
  dataSource: DataSource,
  schema: string,
  sql = dataSource.manager,
): Promise<SchemaState> {
  const known = migrationsOf(dataSource).map(({ name }) => name);
  const applied = await appliedMigrations(sql, schema);
  const unknown = applied.filter(({ name }) => !known.includes(name));
  return {
    pending: known.filter((name) => !applied.some((one) => one.name === name)),
    unknown: unknown.map(({ name }) => name),
    breaking: unknown.filter(({ expands }) => !expands).map(({ name }) => name),
  };
}

export class SchemaTooNew extends Error {
  constructor(schema: string, migrations: readonly string[]) {
    super(
      `The ${schema} schema is newer than this version of Parlor understands (it has had ${migrations.join(', ')}): run the newer version, or restore a backup from before the upgrade.`,
    );
  }
}

/** Within a transaction, runs the pending migrations, or those of them that are named. */
export async function migrateWithin(
  sql: EntityManager,
  dataSource: DataSource,
  schema: string,
  only?: readonly string[],
): Promise<string[]> {
  await sql.query('SELECT pg_advisory_xact_lock(hashtext($1))', [`parlor.migrate.${schema}`]);
  const { breaking } = await schemaState(dataSource, schema, sql);
  if (breaking.length > 0) throw new SchemaTooNew(schema, breaking);
  // IF NOT EXISTS would still need the right to create schemas, which an operator may have withheld.
  const found = await sql.query<unknown[]>('SELECT 1 FROM pg_namespace WHERE nspname = $1', [schema]);
  if (found.length === 0) await sql.query(`CREATE SCHEMA ${schema}`);
  const executor = new MigrationExecutor(dataSource, sql.queryRunner);
  const due = (await executor.getPendingMigrations()).filter(({ name }) => only?.includes(name) ?? true);
  if (due.length > 0) await markAsLongWork(sql);
  for (const one of due) await executor.executeMigration(one);
  if (!only) {
    const expanding = migrationsOf(dataSource).flatMap(({ name, expands }) => (expands ? name : []));
    await sql.query(`UPDATE ${schema}.migrations SET expands = true WHERE name = ANY($1) AND NOT expands`, [
      expanding,
    ]);
  }
  return due.map(({ name }) => name);
}

/** Replicas that start together take turns, so each migration runs once. Returns the names of those run. */
export const migrate = (dataSource: DataSource, schema: string): Promise<string[]> =>
  dataSource.transaction((sql) => migrateWithin(sql, dataSource, schema));
