import { createReadStream, statSync } from 'node:fs';
import { readBackup, restore, verifyBackup } from '@parlor/backup';
import { NatsUpkeep } from '@parlor/messaging';
import { causeOf, type Platform, serverAccess, type Settings, StartupError } from '@parlor/service-kit';
import { interruptible } from '../servers/interruptible';
import { withPlatform } from '../servers/with-platform';
import { version } from '../version';
import { secretForRestore } from './auth-secret';
import { openInstallation } from './installation';

export interface RestoreFlags {
  readonly check?: boolean;
  readonly showSecret?: boolean;
  readonly newSecret?: boolean;
}

const bytesOf = (file: string): AsyncIterable<Uint8Array> =>
  file === '-' ? process.stdin : createReadStream(file);

async function check(file: string): Promise<void> {
  const { header, rows } = await verifyBackup(bytesOf(file));
  console.log(`The backup is whole: ${rows} rows, taken at ${header.createdAt} by Parlor ${header.parlor}.`);
}

async function showSecret(file: string): Promise<void> {
  const secret = (await verifyBackup(bytesOf(file))).header.authSecret?.value;
  if (!secret)
    throw new StartupError('The backup holds no AUTH_SECRET: only one that Parlor generated is kept.');
  console.log(secret);
}

async function connectNats(settings: Settings): Promise<NatsUpkeep | undefined> {
  const access = serverAccess(settings, 'NATS');
  return (
    access &&
    NatsUpkeep.connect(access.url, access.ca).catch((error: unknown) => {
      throw new StartupError(`Cannot use NATS at NATS_URL: ${causeOf(error)}.`);
    })
  );
}

async function load(platform: Platform, file: string, { newSecret }: RestoreFlags): Promise<void> {
  // A pipe can be read only once. Its faults are found while loading, and then all is undone.
  if (file !== '-' && statSync(file, { throwIfNoEntry: false })?.isFile()) await check(file);
  const backup = await readBackup(bytesOf(file));
  const secret = newSecret ? undefined : secretForRestore(backup.header, platform.settings);
  const nats = await connectNats(platform.settings);
  const beforeCommit = async (): Promise<void> => {
    // Events from after the backup tell of things that, once it is restored, never happened.
    await nats?.discardEvents();
    if (secret) (await platform.dataFolder()).keep('AUTH_SECRET', secret);
  };
  const installation = await openInstallation(platform);
  await interruptible(async (signal) => {
    const rows = await restore(installation, backup, { parlor: version, signal, beforeCommit });
    console.log(`Restored ${rows} rows. Parlor can be started.`);
    if (!backup.header.authSecret)
      console.log(
        'The backup does not say which AUTH_SECRET was in use. Use the same, or guests lose their accounts.',
      );
  });
}

export const restoreFrom = (file: string, flags: RestoreFlags): Promise<never> =>
  withPlatform('warn', (platform) => {
    if (flags.check) return check(file);
    if (flags.showSecret) return showSecret(file);
    return load(platform, file, flags).catch((error: unknown) => {
      throw error instanceof StartupError ? error : new StartupError(`Cannot restore: ${causeOf(error)}.`);
    });
  });
