import { createReadStream, statSync } from 'node:fs';
import { readBackup, restore, verifyBackup } from '@parlor/backup';
import { NatsAdmin } from '@parlor/messaging';
import {
  causeOf,
  type Platform,
  platformSettings,
  readSettings,
  serverAccess,
  type Settings,
  StartupError,
} from '@parlor/service-kit';
import type { EntityManager } from 'typeorm';
import { interruptible } from '../servers/interruptible';
import { withPlatform } from '../servers/with-platform';
import { version } from '../version';
import { secretForRestore } from './auth-secret';
import { openInstallation } from './installation';
import { hideOutputFromOthers } from './private-output';
import { RevocationsSinceBackup } from './revocations';

export interface RestoreFlags {
  readonly check?: boolean;
  readonly showSecret?: boolean;
  readonly newSecret?: boolean;
  readonly revocations?: string;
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
  hideOutputFromOthers();
  console.log(secret);
}

async function connectNats(settings: Settings): Promise<NatsAdmin | undefined> {
  const access = serverAccess(settings, 'NATS');
  return (
    access &&
    NatsAdmin.connect(access.url, access.ca).catch((error: unknown) => {
      throw new StartupError(`Cannot use NATS at NATS_URL: ${causeOf(error)}.`);
    })
  );
}

async function load(platform: Platform, file: string, flags: RestoreFlags): Promise<void> {
  const settings = readSettings(platformSettings);
  // A pipe can be read only once. Its faults are found while loading, and then all is undone.
  if (file !== '-' && statSync(file, { throwIfNoEntry: false })?.isFile()) await check(file);
  const backup = await readBackup(bytesOf(file));
  const secret = flags.newSecret ? undefined : secretForRestore(backup.header, settings);
  const nats = await connectNats(settings);
  const revocations = await RevocationsSinceBackup.open(settings, backup.header, flags.revocations);
  const beforeCommit = async (sql: EntityManager): Promise<void> => {
    await revocations.gather(sql);
    // Events from after the backup tell of things that, once it is restored, never happened.
    await nats?.discardEvents();
    if (secret) (await platform.dataFolder()).keep('AUTH_SECRET', secret);
  };
  const installation = await openInstallation(platform);
  await interruptible(async (signal) => {
    const rows = await restore(installation, backup, { parlor: version, signal, beforeCommit });
    await revocations.apply(platform).catch((error: unknown) => {
      throw new StartupError(
        `The backup is restored, but the revocation log is not applied until Parlor starts: ${causeOf(error)}.`,
      );
    });
    console.log(
      [`Restored ${rows} rows. Parlor can be started.`, ...revocations.report(backup.header.createdAt)].join(
        '\n',
      ),
    );
    if (!backup.header.authSecret)
      console.log(
        'The backup does not say which AUTH_SECRET was in use. Use the same, or tokens from version 0.1.0 stop working.',
      );
  });
}

/** The services that apply the revocation log get a bus and a cache of their own, so nothing outside reaches them. */
const PRIVATE_SERVERS = { NATS_URL: undefined, REDIS_URL: undefined };

export const restoreFrom = (file: string, flags: RestoreFlags): Promise<never> =>
  withPlatform(
    'warn',
    (platform) => {
      if (flags.check) return check(file);
      if (flags.showSecret) return showSecret(file);
      return load(platform, file, flags).catch((error: unknown) => {
        throw error instanceof StartupError ? error : new StartupError(`Cannot restore: ${causeOf(error)}.`);
      });
    },
    PRIVATE_SERVERS,
  );
