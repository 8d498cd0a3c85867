import { createHash, randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { missingServers, startCluster } from '@parlor/testbed';

const othersCanEnter = (folder: string): boolean =>
  (statSync(folder).mode & 0o001) !== 0 && (dirname(folder) === folder || othersCanEnter(dirname(folder)));

/** Under root, Postgres runs as another user, who may be unable to enter the checkout. */
function dataFolder(): string {
  const here = resolve('.parlor-cluster');
  if (process.getuid?.() !== 0 || othersCanEnter(dirname(here))) return here;
  return join(tmpdir(), `parlor-cluster-${createHash('sha256').update(here).digest('hex').slice(0, 12)}`);
}

function secretIn(folder: string, name: string): string {
  const file = join(folder, name);
  if (!existsSync(file)) writeFileSync(file, randomBytes(32).toString('base64url'), { mode: 0o600 });
  return readFileSync(file, 'utf8');
}

async function main(): Promise<void> {
  const missing = missingServers();
  if (missing) throw new Error(missing);
  const folder = dataFolder();
  mkdirSync(folder, { recursive: true, mode: 0o711 });
  const settings = {
    PORT: '3000',
    RATE_LIMITS: 'on',
    LOG_LEVEL: 'info',
    AUTH_SECRET: secretIn(folder, 'auth-secret'),
    ADMIN_TOKEN: secretIn(folder, 'admin-token'),
    ...process.env,
  };
  const signalled = new Promise((stop) =>
    ['SIGINT', 'SIGTERM'].forEach((signal) => process.on(signal, stop)),
  );
  const cluster = await startCluster({ folder, settings, onOutput: (text) => process.stdout.write(text) });
  for (const name of ['DATABASE_URL', 'NATS_URL', 'REDIS_URL'])
    console.log(`${name}=${cluster.settings[name]}`);
  console.log(`Data and secrets are in ${folder}\nParlor is ready at ${cluster.origin}`);
  await signalled;
  await cluster.stop();
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
