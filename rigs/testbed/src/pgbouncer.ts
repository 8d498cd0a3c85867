import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Daemon } from './daemon';
import { program } from './programs';
import { postgresUser, type Server } from './servers';
import { freePort } from './waiting';

/** In transaction mode. Its few connections take turns, so that no client keeps one by luck. */
export async function startPgBouncer(parent: string, postgresUrl: string): Promise<Server> {
  const port = await freePort();
  const folder = join(parent, `pgbouncer-${port}`);
  const settings = [
    '[databases]',
    `* = host=127.0.0.1 port=${new URL(postgresUrl).port} user=parlor`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = any',
    'pool_mode = transaction',
    'default_pool_size = 8',
    'server_round_robin = 1',
  ];
  mkdirSync(folder);
  writeFileSync(join(folder, 'pgbouncer.ini'), settings.join('\n'));
  const daemon = await new Daemon({
    command: program('pgbouncer'),
    args: [join(folder, 'pgbouncer.ini')],
    options: { ...postgresUser(), cwd: folder },
    ready: /process up/,
    stopSignal: 'SIGKILL',
  }).start();
  return { url: `postgres://parlor@127.0.0.1:${port}/postgres`, folder, daemon };
}
