import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import pg from 'pg';
import { migrate } from './parlor-process';
import { missingServers } from './programs';
import { startPostgres, temporaryFolder } from './servers';

const SHARED_POSTGRES = 'PARLOR_SHARED_POSTGRES';
const MIGRATED = 'migrated';

/** One Postgres for every test that need not stop it. Jest starts it, and is given the way to stop it. */
export async function startSharedPostgres(): Promise<() => Promise<void>> {
  if (missingServers()) return async () => undefined;
  const folder = temporaryFolder();
  const { url, daemon } = await startPostgres(folder);
  process.env[SHARED_POSTGRES] = url;
  return async () => {
    // Without the checkpoint of a clean stop, which would write every test's database to disk.
    await daemon.stop('SIGQUIT');
    rmSync(folder, { recursive: true, force: true });
  };
}

function urlOf(database: string): string {
  const server = process.env[SHARED_POSTGRES];
  if (!server) throw new Error('The shared Postgres runs only under Jest.');
  return new URL(database, server).href;
}

async function onServer<Result>(use: (sql: pg.Client) => Promise<Result>): Promise<Result> {
  const sql = new pg.Client(urlOf('postgres'));
  await sql.connect();
  return use(sql).finally(() => sql.end());
}

/** The URL of a new, empty database on the shared Postgres. */
export function newDatabase(template = 'template0'): Promise<string> {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  return onServer((sql) => sql.query(`CREATE DATABASE ${name} TEMPLATE ${template}`)).then(() => urlOf(name));
}

/** The same, with every service's tables. The first caller makes the template, while the others wait. */
export async function migratedDatabase(): Promise<string> {
  await onServer(async (sql) => {
    await sql.query('SELECT pg_advisory_lock(0)');
    if ((await sql.query('SELECT FROM pg_database WHERE datname = $1', [MIGRATED])).rowCount) return;
    const DATABASE_URL = await newDatabase();
    await migrate({ DATABASE_URL });
    await sql.query(`ALTER DATABASE ${new URL(DATABASE_URL).pathname.slice(1)} RENAME TO ${MIGRATED}`);
  });
  return newDatabase(MIGRATED);
}
