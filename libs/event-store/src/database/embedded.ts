import { closeSync, existsSync, fsyncSync, openSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { createPgConfig } from '@electric-sql/pglite/node-postgres';
import pg from 'pg';
import type { Database } from './database';

interface FileSystem {
  lookupPath(path: string): { node: { stream_ops: { fsync?: (stream: { nfd?: number }) => number } } };
}

/** PGlite's file layer ignores fsync, so a power cut could lose a confirmed move. This passes it on. */
function honourFsync(pglite: PGlite): void {
  // Every file in the data folder shares this one table of operations.
  const { node } = (pglite.Module.FS as unknown as FileSystem).lookupPath('/pglite/data/PG_VERSION');
  node.stream_ops.fsync = ({ nfd }) => {
    if (nfd !== undefined) fsyncSync(nfd);
    return 0;
  };
}

function syncToDisk(path: string): void {
  if (process.platform === 'win32') return;
  const descriptor = openSync(path, 'r');
  fsyncSync(descriptor);
  closeSync(descriptor);
}

function syncFolderToDisk(folder: string): void {
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' }))
    syncToDisk(join(folder, name));
}

/** Made aside and then renamed, so that a first start cut short leaves no half-made database. */
async function create(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  syncFolderToDisk(draft);
  renameSync(draft, folder);
  syncToDisk(dirname(folder));
}

/** The caller must hold the folder's lock: two processes on one folder lose rows. */
export async function openPglite(folder: string): Promise<Database> {
  if (!existsSync(folder)) await create(folder);
  const durable = ['-c', 'fsync=on', '-c', 'wal_sync_method=fsync'];
  const startParams = [...PGlite.defaultStartParams.filter((flag) => flag !== '-F'), ...durable];
  const pglite = await PGlite.create(folder, { startParams });
  honourFsync(pglite);
  // What recovery from a crash wrote, it wrote before fsync was honoured.
  syncFolderToDisk(folder);
  // PGlite is one connection. A pool of one keeps transactions from interleaving on it.
  const pool = new pg.Pool({
    ...(createPgConfig(pglite) as pg.PoolConfig),
    max: 1,
    idleTimeoutMillis: 0,
    pipeline: true,
  });
  return {
    pool,
    async close() {
      await pool.end();
      await pglite.close();
    },
  };
}
