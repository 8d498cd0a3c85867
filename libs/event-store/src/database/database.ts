import pg from 'pg';
import type { EntityManager } from 'typeorm';

/** A process has one pool, which all of its services share. */
export interface Database {
  readonly pool: pg.Pool;
  close(): Promise<void>;
}

const POOL_SIZE = 10;
const CONNECT_TIMEOUT_MS = 3000;
/** A new connection costs Postgres a process, and its statements must be prepared again. */
const KEPT_IDLE_MS = 60_000;
/** A replica that freezes or vanishes inside a transaction would keep its locks, and the others would wait. */
const END_ABANDONED_TRANSACTIONS = `SET idle_in_transaction_session_timeout = '5s'`;

/** For an operator's transaction, which may wait long for a file or a terminal. */
export const allowPauses = (sql: EntityManager): Promise<unknown> =>
  sql.query('SET LOCAL idle_in_transaction_session_timeout = 0');

export async function connectPostgres(url: string, onIdleError: (error: Error) => void): Promise<Database> {
  const pool = new pg.Pool({
    connectionString: url,
    max: POOL_SIZE,
    pipeline: true,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    idleTimeoutMillis: KEPT_IDLE_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    application_name: 'parlor',
    onConnect: (client) => {
      // A connection can fail between its queries, and an unheard error ends the process.
      client.on('error', () => undefined);
      return client.query(END_ABANDONED_TRANSACTIONS);
    },
  });
  pool.on('error', onIdleError);
  await pool.query('SELECT 1');
  return { pool, close: () => pool.end() };
}

/** Two URLs may be one database by different names, so the servers are asked. */
export async function areDistinct(databases: readonly Database[]): Promise<boolean> {
  const who = 'SELECT extract(epoch FROM pg_postmaster_start_time()) AS server, current_database()';
  const answers = await Promise.all(databases.map(({ pool }) => pool.query(who)));
  return new Set(answers.map(({ rows }) => JSON.stringify(rows))).size === databases.length;
}

/** Loaded on demand, so that a cluster's processes never pay for PGlite. */
export const openEmbedded = async (folder: string): Promise<Database> =>
  (await import('./embedded')).openPglite(folder);
