import { execFile, execFileSync } from 'node:child_process';
import {
  chmodSync,
  chownSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Certificate } from './certificates';
import { Daemon } from './daemon';
import { program } from './programs';
import { freePort } from './waiting';

/** A private copy of a real server, on a free loopback port. */
export interface Server {
  readonly url: string;
  readonly folder: string;
  readonly daemon: Daemon;
}

/** What a server demands of its clients. Its `url` shows neither. */
export interface Demands {
  readonly password?: string;
  readonly tls?: Certificate;
}

export function temporaryFolder(within = tmpdir()): string {
  const folder = mkdtempSync(join(within, 'parlor-'));
  // Under root, Postgres runs as another user, who must be able to pass through.
  chmodSync(folder, 0o711);
  return folder;
}

/** Postgres refuses to run as root. */
export function postgresUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

export async function startPostgres(parent: string, { password, tls }: Demands = {}): Promise<Server> {
  const [folder, port, user] = [join(parent, 'postgres'), await freePort(), postgresUser()];
  const options = { ...user, cwd: tmpdir(), env: { ...process.env, LC_ALL: 'C' } };
  const write = (path: string, text: string): string => {
    writeFileSync(path, text, { mode: 0o600 });
    if (user) chownSync(path, user.uid, user.gid);
    return path;
  };
  if (!existsSync(join(folder, 'PG_VERSION'))) {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    if (user) chownSync(folder, user.uid, user.gid);
    const args = ['-D', folder, '-U', 'parlor', '--auth=trust', '--encoding=UTF8', '--no-sync'];
    if (password) args.push(`--pwfile=${write(`${folder}-password`, password)}`);
    await promisify(execFile)(program('initdb'), args, options);
  }
  const settings = ['listen_addresses=127.0.0.1', 'unix_socket_directories=', 'max_connections=300'];
  if (password) write(join(folder, 'pg_hba.conf'), `${tls ? 'hostssl' : 'host'} all all all scram-sha-256`);
  if (tls) {
    const key = write(join(folder, 'tls.key'), readFileSync(tls.key, 'utf8'));
    settings.push('ssl=on', `ssl_cert_file=${tls.cert}`, `ssl_key_file=${key}`);
  }
  const daemon = await new Daemon({
    command: program('postgres'),
    args: ['-D', folder, '-p', String(port), ...settings.flatMap((setting) => ['-c', setting])],
    options,
    ready: /ready to accept (read.only )?connections/,
    stopSignal: 'SIGINT',
  }).start();
  return { url: `postgres://parlor@127.0.0.1:${port}/postgres`, folder, daemon };
}

/** As in Compose and the manifests. See docs/performance.md. */
const NATS_GARBAGE = { GOGC: '400', GOMEMLIMIT: '750MiB' };

export async function startNats(parent: string, { password, tls }: Demands = {}): Promise<Server> {
  const [folder, port] = [join(parent, 'nats'), await freePort()];
  const args = ['-js', '-sd', folder, '-a', '127.0.0.1', '-p', String(port)];
  if (password) args.push('--user', 'parlor', '--pass', password);
  if (tls) args.push('--tls', '--tlscert', tls.cert, '--tlskey', tls.key);
  const daemon = await new Daemon({
    command: program('nats-server'),
    args,
    options: { env: { ...process.env, ...NATS_GARBAGE } },
    ready: /Server is ready/,
  }).start();
  return { url: `nats://${password ? 'parlor@' : ''}127.0.0.1:${port}`, folder, daemon };
}

export async function startRedis(
  parent: string,
  { password, tls }: Demands = {},
  flags: string[] = [],
): Promise<Server> {
  const port = await freePort();
  const args = ['--port', tls ? '0' : String(port), '--bind', '127.0.0.1', '--save', '', '--dir', parent];
  if (password) args.push('--requirepass', password);
  if (tls)
    args.push(
      '--tls-port',
      String(port),
      '--tls-auth-clients',
      'no',
      '--tls-cert-file',
      tls.cert,
      '--tls-key-file',
      tls.key,
    );
  const daemon = await new Daemon({
    command: program('redis-server'),
    args: [...args, ...flags],
    ready: /Ready to accept/,
  }).start();
  return { url: `redis://127.0.0.1:${port}`, folder: parent, daemon };
}
