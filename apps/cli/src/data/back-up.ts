import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createWriteStream, existsSync, renameSync, rmSync } from 'node:fs';
import type { Writable } from 'node:stream';
import { revocationFile } from '@parlor/accounts';
import { backUp } from '@parlor/backup';
import { causeOf, embeddedDatabaseIn, StartupError } from '@parlor/service-kit';
import { interruptible } from '../servers/interruptible';
import { withPlatform } from '../servers/with-platform';
import { version } from '../version';
import { secretForBackup } from './auth-secret';
import { openInstallation } from './installation';
import { hideOutputFromOthers } from './private-output';

const datedName = (): string => `parlor-${new Date().toISOString().replace(/:|\.\d+/g, '')}.backup`;

/** Written aside and then renamed, so that a file of this name is always whole. */
async function intoNewFile<Result>(
  file: string,
  write: (output: Writable) => Promise<Result>,
): Promise<Result> {
  if (existsSync(file)) throw new StartupError(`The file ${file} already exists: give a new name.`);
  const draft = `${file}.${randomUUID().slice(0, 8)}.partial`;
  const discard = (): void => void (existsSync(draft) && rmSync(draft));
  process.once('exit', discard);
  const output = createWriteStream(draft, { flags: 'wx', mode: 0o600, flush: true });
  await once(output, 'open');
  const result = await write(output);
  renameSync(draft, file);
  return result;
}

function intoPipe<Result>(write: (output: Writable) => Promise<Result>): Promise<Result> {
  if (process.stdout.isTTY) throw new StartupError('A backup is not text: send it to a file or a pipe.');
  hideOutputFromOthers();
  return write(process.stdout);
}

export function backUpTo(file = datedName()): Promise<never> {
  // Logs go to standard output too.
  if (file === '-') process.env.LOG_LEVEL = 'silent';
  const say = file === '-' ? console.error : console.log;
  return withPlatform('warn', (platform) =>
    interruptible(async (signal) => {
      const { DATABASE_URL, DATA_DIR } = platform.settings;
      if (!DATABASE_URL && !existsSync(embeddedDatabaseIn(DATA_DIR)))
        throw new StartupError(`There is nothing to back up in ${DATA_DIR}: set DATA_DIR or DATABASE_URL.`);
      const installation = await openInstallation(platform);
      const about = {
        parlor: version,
        authSecret: secretForBackup(platform.settings),
        revocationFile: revocationFile(platform.settings),
      };
      const write = (output: Writable): ReturnType<typeof backUp> =>
        backUp(installation, about, output, signal);
      const { header, rows } = await (file === '-' ? intoPipe(write) : intoNewFile(file, write)).catch(
        (error: unknown) => {
          throw error instanceof StartupError
            ? error
            : new StartupError(`Cannot back up to ${file}: ${causeOf(error)}.`);
        },
      );

      say(`Backed up ${rows} rows to ${file === '-' ? 'standard output' : file}.`);
      const absent = installation
        .map(({ service }) => service)
        .filter((name) => !header.schemas.some(({ service }) => service === name));
      if (absent.length > 0) say(`Not in this database, and so not in the backup: ${absent.join(', ')}.`);
      say(
        header.authSecret?.value
          ? "It holds the secret that signs players' tokens, so keep it private."
          : 'It does not hold AUTH_SECRET. Keep that too: tokens from version 0.1.0 need it.',
      );
    }),
  );
}
