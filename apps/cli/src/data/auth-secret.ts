import { createHmac } from 'node:crypto';
import type { Header } from '@parlor/backup';
import { type Settings, StartupError, storedSecret } from '@parlor/service-kit';

const fingerprintOf = (secret: string): string =>
  createHmac('sha256', secret).update('parlor backup').digest('hex');

/** A generated secret is part of the data. One that the operator set stays theirs to keep. */
export function secretForBackup({ AUTH_SECRET, DATA_DIR }: Settings): Header['authSecret'] {
  if (AUTH_SECRET) return { fingerprint: fingerprintOf(AUTH_SECRET) };
  const value = storedSecret(DATA_DIR, 'AUTH_SECRET');
  return value === undefined ? undefined : { fingerprint: fingerprintOf(value), value };
}

/** A guest has nothing but a token, so another secret is refused. Returns one to keep in the data folder. */
export function secretForRestore({ authSecret }: Header, settings: Settings): string | undefined {
  if (!authSecret) return undefined;
  const { AUTH_SECRET, DATABASE_URL } = settings;
  if (AUTH_SECRET && fingerprintOf(AUTH_SECRET) === authSecret.fingerprint) return undefined;
  if (!AUTH_SECRET && !DATABASE_URL && authSecret.value) return authSecret.value;
  const wanted = authSecret.value
    ? 'what "parlor restore --show-secret" prints for this backup'
    : 'the one that was in use when the backup was taken';
  throw new StartupError(
    `Players' tokens need the backup's AUTH_SECRET: set it to ${wanted}, here and for the gateway, or pass --new-secret to sign everyone out and lose the guests.`,
  );
}
