import { z } from 'zod';
import { StartupError } from './startup-error';

export const wholeNumber = (min: number, max: number): z.ZodType<number, string> =>
  z
    .string()
    .refine(
      (text) => /^\d+$/.test(text) && +text >= min && +text <= max,
      `a whole number from ${min} to ${max}`,
    )
    .transform(Number);

export const oneOf = <const Word extends string>(...words: [Word, ...Word[]]): z.ZodType<Word, string> =>
  z
    .string()
    .toLowerCase()
    .pipe(z.enum(words, `one of ${words.join(', ')}`));

export const urlOf = (...schemes: string[]): z.ZodString =>
  z
    .string()
    .refine(
      (text) => URL.canParse(text) && schemes.some((scheme) => text.startsWith(`${scheme}://`)),
      `a URL that starts with ${schemes[0]}://`,
    );

const SENSITIVE = /_(URL|SECRET|TOKEN|KEY)$/;

/**
 * Reads settings from the environment; an empty one counts as unset. Each schema's message completes
 * "NAME must be…". A service reads the settings that it alone uses with a schema of its own.
 */
export function readSettings<Schema extends z.ZodObject>(
  schema: Schema,
  env = process.env,
): z.output<Schema> {
  const given = Object.fromEntries(
    Object.keys(schema.shape).map((name) => [name, env[name]?.trim() || undefined]),
  );
  const parsed = schema.safeParse(given);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const name = String(issue?.path[0]);
  const found = SENSITIVE.test(name) ? '' : `, not ${JSON.stringify(given[name])}`;
  throw new StartupError(`${name} must be ${issue?.message}${found}.`);
}

const secret = z.string().min(16, 'at least 16 characters long');

export const platformSettings = z.object({
  PORT: wholeNumber(0, 65_535).default(3000),
  HOST: z.string().default('127.0.0.1'),
  DATA_DIR: z.string().default('.parlor'),
  DATABASE_URL: urlOf('postgres', 'postgresql').optional(),
  NATS_URL: urlOf('nats', 'tls').optional(),
  REDIS_URL: urlOf('redis', 'rediss').optional(),
  AUTH_SECRET: secret.optional(),
  ADMIN_TOKEN: secret.optional(),
  RATE_LIMITS: oneOf('on', 'off').default('on'),
  LOG_LEVEL: oneOf('debug', 'info', 'warn', 'error', 'silent').optional(),
});

export type Settings = z.output<typeof platformSettings>;
export type SecretName = 'AUTH_SECRET' | 'ADMIN_TOKEN';
