import { createHmac } from 'node:crypto';
import type { Header } from '@parlor/backup';
import { previousAuthSecrets } from '@parlor/gateway';
import { type Settings, StartupError, storedSecret } from '@parlor/service-kit';

const fingerprintOf = (secret: string): string =>
  createHmac('sha256', secret).update('parlor backup').digest('hex');

/** A generated secret is part of the data. One that the operator set stays theirs to keep. */
export function secretForBackup({ AUTH_SECRET, DATA_DIR }: Settings): Header['authSecret'] {
  if (AUTH_SECRET) return { fingerprint: fingerprintOf(AUTH_SECRET) };
  const value = storedSecret(DATA_DIR, 'AUTH_SECRET');
  return value === undefined ? undefined : { fingerprint: fingerprintOf(value), value };
}

/** A token of version 0.1.0 may be all that a guest has, and needs its secret. Returns one to keep in the data folder. */
export function secretForRestore({ authSecret }: Header, settings: Settings): string | undefined {
  if (!authSecret) return undefined;
  const { AUTH_SECRET, DATABASE_URL } = settings;
  if (!AUTH_SECRET && !DATABASE_URL && authSecret.value) return authSecret.value;
  const known = [AUTH_SECRET, ...previousAuthSecrets(settings)];
  if (known.some((secret) => secret && fingerprintOf(secret) === authSecret.fingerprint)) return undefined;
  const wanted = authSecret.value
    ? 'what "parlor restore --show-secret" prints for this backup'
    : 'the one that was in use when the backup was taken';
  throw new StartupError(
    `Players' older tokens need the backup's AUTH_SECRET: set it, or PREVIOUS_AUTH_SECRET, to ${wanted}, here and for the gateway, or pass --new-secret to give up any tokens from version 0.1.0.`,
  );
}
