import { readSettings, type Settings, storedSecret } from '@parlor/service-kit';
import { z } from 'zod';

export const previousAuthSecret = (): string | undefined =>
  readSettings(z.object({ PREVIOUS_AUTH_SECRET: z.string().optional() })).PREVIOUS_AUTH_SECRET;

/** They check the tokens of version 0.1.0, which have no key. A generated secret counts once it is overridden. */
export function previousAuthSecrets({ AUTH_SECRET, DATA_DIR }: Settings): string[] {
  const overridden = AUTH_SECRET && storedSecret(DATA_DIR, 'AUTH_SECRET');
  return [previousAuthSecret(), overridden].filter((secret): secret is string => Boolean(secret));
}
