import { readFileSync } from 'node:fs';
import type { Cluster } from '@parlor/testbed';
import pg from 'pg';
import type { Volumes } from './contender';

/** NATS's bytes are all that its process has read and written, JetStream's files included. */
export async function volumesOf({ postgres, nats }: Cluster): Promise<Volumes> {
  const io = readFileSync(`/proc/${nats.daemon.pid}/io`, 'utf8');
  const busBytes = [...io.matchAll(/^[rw]char: (\d+)/gm)].reduce((sum, [, bytes]) => sum + Number(bytes), 0);
  const pool = new pg.Pool({ connectionString: postgres.url });
  const { rows } = await pool.query<{ size: string }>('SELECT pg_database_size(current_database()) AS size');
  await pool.end();
  return { storedBytes: Number(rows[0]?.size), busBytes };
}
