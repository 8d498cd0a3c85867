import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SERVICES } from '@parlor/contracts';
import { platformSettings } from '@parlor/service-kit';

export const SERVERS = ['DATABASE', 'NATS', 'REDIS'] as const;
type Server = (typeof SERVERS)[number];

/** What a service or a command really uses, read from its source. */
export interface Usage {
  readonly settings: string[];
  readonly servers: Server[];
  /** Those that it cannot work without. */
  readonly secrets: string[];
  /** Those in its own settings, which it may be given or not. */
  readonly own: string[];
}

const read = (path: string): string => readFileSync(path, 'utf8');
const captures = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, one = '']) => one);

const sourcesIn = (folder: string): string[] =>
  (existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [])
    .filter((file) => file.endsWith('.ts') && !/\.spec\.ts$|testing\//.test(file))
    .map((file) => read(join(folder, file)));

export const commandNames = (): string[] => captures(sourcesIn('apps/cli/src').join(), /\.command\('(\w+)/g);

/** The servers behind a member of `Platform`: those that it names, and those of the members that it calls. */
function serversBehind(member: string): Server[] {
  const members = read('libs/platform/service-kit/src/platform.ts').split(/^ {2}(?=\w)/m);
  const body = members.find((text) => new RegExp(`^(\\w+ )*${member}\\b`).test(text)) ?? '';
  const called = captures(body, /this\.(\w+)\(/g).filter((other) => other !== member);
  const own = SERVERS.filter((server) => new RegExp(`serverAccess\\([\\w.]+, '${server}'`).test(body));
  return [...own, ...called.flatMap(serversBehind)];
}

function sourcesOf(role: string): string[] {
  // The operator's commands work on behalf of every service.
  if (role === 'cli') return SERVICES.flatMap(sourcesOf);
  return role === 'migrate' ? [read('apps/cli/src/servers/upkeep.ts')] : sourcesIn(`apps/${role}/src`);
}

function readUsage(role: string): Usage {
  const sources = sourcesOf(role);
  if (sources.some((text) => text.includes('microservice(')))
    sources.push(read('libs/platform/service-kit/src/microservice.ts'));
  const behind = captures(sources.join(), /\bplatform\.(\w+)\(/g).flatMap(serversBehind);
  const servers = SERVERS.filter((server) => behind.includes(server));
  const own = captures(
    sources.filter((text) => text.includes('readSettings(')).join(),
    /\b([A-Z][A-Z_]+): \w/g,
  );
  const secrets = captures(sources.join(), /\bplatform\.secret\('(\w+)'\)/g);
  return {
    settings: [...Object.keys(platformSettings.shape), ...own],
    servers,
    secrets: [...secrets, ...servers.map((server) => `${server}_PASSWORD`)],
    own,
  };
}

const known = new Map<string, Usage>();

export function usageOf(role: string): Usage {
  const usage = known.get(role) ?? readUsage(role);
  known.set(role, usage);
  return usage;
}
