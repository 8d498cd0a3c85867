import { execFile } from 'node:child_process';
import { chownSync, mkdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { Line } from './line';
import { program } from './programs';
import { postgresUser, type Server, startPostgres, temporaryFolder } from './servers';
import { eventually } from './waiting';

export interface Standby extends Server {
  /** Waits until it has all that the primary has, and then lets it get nothing more. */
  fallBehind(): Promise<void>;
  /** If it was synchronous, it then commits nothing until it has a standby of its own. */
  promote(): Promise<void>;
  remove(): Promise<void>;
}

async function query({ url }: Server, ...statements: string[]): Promise<Record<string, unknown>[]> {
  const sql = await new pg.Client({ connectionString: url }).connect();
  try {
    let rows: Record<string, unknown>[] = [];
    for (const statement of statements) ({ rows } = await sql.query(statement));
    return rows;
  } finally {
    await sql.end();
  }
}

const until = (server: Server, condition: string): Promise<void> =>
  eventually(async () => {
    if ((await query(server, `SELECT WHERE ${condition}`)).length === 0)
      throw new Error(`Not yet: ${condition}`);
  });

/** A real streaming copy of a Postgres. The primary's commits wait for it if it is synchronous. */
export async function startStandby(
  primary: Server,
  kind: 'synchronous' | 'asynchronous',
  within?: string,
): Promise<Standby> {
  const [parent, user, line] = [temporaryFolder(within), postgresUser(), await Line.to(primary.url)];
  const folder = join(parent, 'postgres');
  mkdirSync(folder, { mode: 0o700 });
  if (user) chownSync(folder, user.uid, user.gid);
  const names = kind === 'synchronous' ? '*' : '';
  const settings = [`synchronous_standby_names = '${names}'`, `wal_keep_size = '128MB'`];
  await query(primary, ...settings.map((one) => `ALTER SYSTEM SET ${one}`), 'SELECT pg_reload_conf()');
  const args = [
    '-d',
    line.instead(primary.url),
    '-D',
    folder,
    '-R',
    '-X',
    'fetch',
    '--checkpoint=fast',
    '--no-sync',
    '--no-manifest',
  ];
  await promisify(execFile)(program('pg_basebackup'), args, { ...user, cwd: tmpdir() });
  const standby = await startPostgres(parent);
  const state = kind === 'synchronous' ? 'sync' : 'async';
  await until(
    primary,
    `EXISTS (SELECT FROM pg_stat_replication WHERE state = 'streaming' AND sync_state = '${state}')`,
  );
  return {
    ...standby,
    async fallBehind() {
      const [written] = await query(primary, 'SELECT pg_current_wal_lsn() AS lsn');
      await until(standby, `pg_last_wal_receive_lsn() >= '${String(written?.lsn)}'`);
      line.silence();
    },
    async promote() {
      line.close();
      await query(standby, 'SELECT pg_promote()');
    },
    async remove() {
      line.close();
      await standby.daemon.stop('SIGQUIT');
      rmSync(parent, { recursive: true, force: true });
    },
  };
}
