import { CUSTOM_CARD_LIMITS } from '@parlor/contracts';
import { readSettings, StartupError, urlOf, wholeNumber } from '@parlor/service-kit';
import { z } from 'zod';

export interface ModelSettings {
  readonly baseUrl: string;
  readonly name: string;
  /** A server on the operator's own machine often wants none. */
  readonly key: string | undefined;
  readonly timeoutMs: number;
  readonly callsAtOnce: number;
}

export abstract class CustomSettings {
  abstract readonly perDay: number;
  abstract readonly model: ModelSettings | undefined;
}

const hasNoLogin = (url: string): boolean => !/^[^/]*\/\/[^/?#]*@/.test(url);

const schema = z.object({
  CUSTOM_CARDS_PER_DAY: wholeNumber(1, 1000).default(5),
  CARD_MODEL_URL: urlOf('https', 'http')
    .refine(hasNoLogin, 'a URL without a user name or password')
    .optional(),
  CARD_MODEL_NAME: z.string().optional(),
  CARD_MODEL_KEY: z
    .string()
    .regex(/^[!-~]+$/, 'plain ASCII without spaces')
    .optional(),
  CARD_MODEL_SECONDS: wholeNumber(1, CUSTOM_CARD_LIMITS.modelSeconds).default(30),
  CARD_MODEL_CALLS: wholeNumber(1, 1000).default(8),
});

export function readCustomSettings(env = process.env): CustomSettings {
  const settings = readSettings(schema, env);
  const {
    CUSTOM_CARDS_PER_DAY: perDay,
    CARD_MODEL_URL: baseUrl,
    CARD_MODEL_NAME: name,
    CARD_MODEL_KEY: key,
  } = settings;
  if (!baseUrl && !name && !key) return { perDay, model: undefined };
  if (!baseUrl || !name) {
    const missing = (['CARD_MODEL_URL', 'CARD_MODEL_NAME'] as const).filter((one) => !settings[one]);
    throw new StartupError(
      `The model for custom cards is only half set up: set ${missing.join(' and ')} too.`,
    );
  }
  const timeoutMs = settings.CARD_MODEL_SECONDS * 1000;
  return { perDay, model: { baseUrl, name, key, timeoutMs, callsAtOnce: settings.CARD_MODEL_CALLS } };
}
