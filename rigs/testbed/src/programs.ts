import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';

/** Debian keeps Postgres's programs, and for ordinary users nats-server, off the PATH. */
function searchPath(): string[] {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES).sort((a, b) => +b - +a) : [];
  const postgres = versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin'));
  return [...(process.env.PATH ?? '').split(delimiter), ...postgres, '/usr/sbin'];
}

export const findProgram = (name: string): string | undefined =>
  searchPath()
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));

export function program(name: string): string {
  const path = findProgram(name);
  if (!path) throw new Error(`${name} is not installed.`);
  return path;
}

const SERVERS = [
  { name: 'initdb', title: 'Postgres', apt: 'postgresql', brew: 'postgresql' },
  { name: 'nats-server', title: 'NATS', apt: 'nats-server', brew: 'nats-server' },
  { name: 'redis-server', title: 'Redis', apt: 'redis-server', brew: 'redis' },
];

/** What a cluster lacks on this machine and how to get it, or nothing if all is there. */
export function missingServers(): string | undefined {
  const missing = SERVERS.filter(({ name }) => !findProgram(name));
  const list = (key: 'title' | 'apt' | 'brew', separator = ' '): string =>
    missing.map((one) => one[key]).join(separator);
  if (missing.length === 0) return undefined;
  return `Not installed: ${list('title', ', ')}. Run "sudo apt-get install ${list('apt')}" or "brew install ${list('brew')}".`;
}

/** The headless shell is the same engine without a browser's windows, at about half the CPU. */
export const findChromium = (): string | undefined =>
  process.env.CHROMIUM ??
  ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'].map(findProgram).find(Boolean);
