export type Texts = Record<string, string>;

/** One running container, as either Compose or Kubernetes would make it. */
export interface Container {
  name: string;
  image: string;
  /** For Parlor's image, the arguments after its entrypoint. */
  command: string[];
  env: Texts;
  /** The variables whose values come from a stored secret. */
  secretEnv: string[];
  /** Mounted files, by path. */
  files: Texts;
  /** Mounted folders that it may write to. */
  folders: string[];
  ports: number[];
  /** Each `host:port` by which others reach it, and the port of its own that this leads to. */
  addresses: Record<string, number>;
  probes: { port: number; path: string }[];
  healthCommand?: string[];
  /** Where Prometheus is told to look. */
  metricsPort?: number;
  /** Where players' requests are sent. */
  publicPort?: number;
}

/** `postgres` for `postgres:18.6`, and `parlor` for `registry.example.com/parlor:0.1.0`. */
export const programOf = ({ image }: Container): string => /([^/:]+)(:[^/]*)?$/.exec(image)?.[1] ?? '';

export const isParlor = (container: Container): boolean => programOf(container) === 'parlor';

/** A service's name, `cli` for the operator's container, or else the command, such as `migrate`. */
export function roleOf({ name, command: [verb = '', service = ''] }: Container): string {
  if (/\bcli$/.test(name)) return 'cli';
  return verb === 'serve' ? service : verb;
}

export function named(containers: readonly Container[], role: string): Container {
  const found = containers.find((one) => (isParlor(one) ? roleOf(one) : programOf(one)) === role);
  if (!found) throw new Error(`No container runs ${role}.`);
  return found;
}

export const mapValues = <From, To>(
  record: Record<string, From>,
  change: (value: From, key: string) => To,
): Record<string, To> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));

export const setting = ({ env, files }: Container, name: string): string =>
  (env[name] ?? files[env[`${name}_FILE`] ?? ''] ?? '').trim();
