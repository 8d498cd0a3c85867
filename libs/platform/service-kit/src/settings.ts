import { z } from 'zod';
import { readValueFile } from './setting-file';
import { StartupError } from './startup-error';

export const wholeNumber = (min: number, max: number): z.ZodType<number, string> =>
  z
    .string()
    .refine(
      (text) => /^\d+$/.test(text) && +text >= min && +text <= max,
      `a whole number from ${min} to ${max}`,
    )
    .transform(Number);

const oneOf = <const Word extends string>(...words: [Word, ...Word[]]): z.ZodType<Word, string> =>
  z
    .string()
    .toLowerCase()
    .pipe(z.enum(words, `one of ${words.join(', ')}`));

/** A bare `/`, `#` or `?` ends a password early, and its rest would be shown in errors as a host or a path. */
function hasEscapedLogin(text: string): boolean {
  try {
    const { username, password, pathname, search, hash } = new URL(text);
    decodeURIComponent(username + password);
    return !`${pathname}${search.split('=')[0]}${hash}`.includes('@');
  } catch {
    return !text.includes('@');
  }
}

export const urlOf = (...schemes: string[]): z.ZodString =>
  z
    .string()
    .refine(
      (text) => URL.canParse(text) && schemes.some((scheme) => text.startsWith(`${scheme}://`)),
      `a URL that starts with ${schemes[0]}://`,
    );

const serverUrl = (server: string, ...schemes: string[]): z.ZodType<string, string> =>
  z
    .string()
    .refine(hasEscapedLogin, `a URL with its password percent-encoded, or moved to ${server}_PASSWORD`)
    .pipe(urlOf(...schemes));

const SENSITIVE = /_(URLS?|ENDPOINT|SECRET|TOKEN|KEY|PASSWORD)$/;

/** A setting that may hold a secret is never repeated in an error, and may be given as `NAME_FILE`. */
export const isSensitive = (name: string): boolean => SENSITIVE.test(name);

function givenValue(name: string, env: NodeJS.ProcessEnv): string | undefined {
  const value = env[name]?.trim() || undefined;
  const file = isSensitive(name) && env[`${name}_FILE`]?.trim();
  if (!file) return value;
  if (value) throw new StartupError(`Set either ${name} or ${name}_FILE, not both.`);
  return readValueFile(name, file);
}

/**
 * Reads settings from the environment; an empty one counts as unset. Each schema's message completes
 * "NAME must be…". A service reads the settings that it alone uses with a schema of its own.
 */
export function readSettings<Schema extends z.ZodObject>(
  schema: Schema,
  env = process.env,
): z.output<Schema> {
  const given = Object.fromEntries(Object.keys(schema.shape).map((name) => [name, givenValue(name, env)]));
  const parsed = schema.safeParse(given);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const name = String(issue?.path[0]);
  const found = isSensitive(name) ? '' : `, not ${JSON.stringify(given[name])}`;
  throw new StartupError(`${name} must be ${issue?.message}${found}.`);
}

const secret = z.string().min(16, 'at least 16 characters long');

export const platformSettings = z.object({
  PORT: wholeNumber(0, 65_535).default(3000),
  HOST: z.string().default('127.0.0.1'),
  METRICS_PORT: wholeNumber(1, 65_535).optional(),
  DATA_DIR: z.string().default('.parlor'),
  DATABASE_URL: serverUrl('DATABASE', 'postgres', 'postgresql').optional(),
  DATABASE_PASSWORD: z.string().optional(),
  DATABASE_CA_FILE: z.string().optional(),
  BATTLE_DATABASE_URLS: z
    .string()
    .transform((list) => list.split(/[\s,]+/).filter(Boolean))
    .pipe(z.array(serverUrl('DATABASE', 'postgres', 'postgresql')).max(255, 'at most 255 URLs'))
    .default([]),
  NATS_URL: serverUrl('NATS', 'nats', 'tls').optional(),
  NATS_PASSWORD: z.string().optional(),
  NATS_CA_FILE: z.string().optional(),
  NATS_REPLICAS: wholeNumber(1, 5).default(1),
  REDIS_URL: serverUrl('REDIS', 'redis', 'rediss').optional(),
  REDIS_PASSWORD: z.string().optional(),
  REDIS_CA_FILE: z.string().optional(),
  AUTH_SECRET: secret.optional(),
  ADMIN_TOKEN: secret.optional(),
  RATE_LIMITS: oneOf('on', 'off').default('on'),
  LOG_LEVEL: oneOf('debug', 'info', 'warn', 'error', 'silent').optional(),
  DRAIN_SECONDS: wholeNumber(0, 300).default(0),
  OTEL_EXPORTER_OTLP_ENDPOINT: urlOf('http', 'https').optional(),
  OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: urlOf('http', 'https').optional(),
  OTEL_EXPORTER_OTLP_PROTOCOL: oneOf('http/protobuf', 'http/json').default('http/protobuf'),
});

export type Settings = z.output<typeof platformSettings>;
export type SecretName = 'AUTH_SECRET' | 'ADMIN_TOKEN';
