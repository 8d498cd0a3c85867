import pg from 'pg';
import type { EntityManager } from 'typeorm';

export interface Table {
  readonly name: string;
  readonly path: string;
  /** The SQL type of each column that can be written. */
  readonly types: Record<string, string>;
}

/** Not data. A restore runs the migrations itself, and nothing but a replica of format 1 reads `audiences`. */
const BOOKKEEPING = ['migrations', 'audiences'];

export const quoted = (...names: string[]): string => names.map(pg.escapeIdentifier).join('.');

/** Read from Postgres, so that a new table needs no new code. An unlogged one does not outlive a crash either. */
export async function tablesOf(sql: EntityManager, schema: string): Promise<Table[]> {
  const tables = await sql.query<Omit<Table, 'path'>[]>(
    `SELECT relname AS name, json_object_agg(attname, format_type(atttypid, atttypmod) ORDER BY attnum) AS types
     FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
     WHERE relnamespace = to_regnamespace($1) AND relkind = 'r' AND relpersistence = 'p' AND relname <> ALL($2)
       AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
     GROUP BY relname ORDER BY relname`,
    [schema, BOOKKEEPING],
  );
  return tables.map((table) => ({ ...table, path: quoted(schema, table.name) }));
}

export const sequencesOf = (
  sql: EntityManager,
  schema: string,
): Promise<{ sequence: string; value: string }[]> =>
  sql.query(
    `SELECT sequencename AS sequence, last_value::text AS value FROM pg_sequences
     WHERE schemaname = $1 AND sequencename <> 'migrations_id_seq' AND last_value IS NOT NULL`,
    [schema],
  );

/** Values travel as Postgres's own text, which these make exact and the same on every server. */
export const PORTABLE_SESSION = `SET LOCAL DateStyle = ISO; SET LOCAL IntervalStyle = postgres; SET LOCAL TimeZone = UTC;
  SET LOCAL extra_float_digits = 3; SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0`;
