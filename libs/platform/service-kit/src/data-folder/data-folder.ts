import { randomBytes } from 'node:crypto';
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { resolve } from 'node:path';
import type { SecretName } from '../settings';
import { causeOf, StartupError } from '../startup-error';
import { lockFolder } from './lock';

const secretFile = (folder: string, name: SecretName): string =>
  resolve(folder, name.toLowerCase().replace('_', '-'));

const unwritable = (path: string, error: unknown): StartupError =>
  new StartupError(`DATA_DIR ${path} is not a folder that Parlor can write to: ${causeOf(error)}.`);

export const embeddedDatabaseIn = (folder: string): string => resolve(folder, 'database');

/** A secret that has been generated into a folder. Reading it needs no lock. */
export function storedSecret(folder: string, name: SecretName): string | undefined {
  const file = secretFile(folder, name);
  if (!existsSync(file)) return undefined;
  const secret = readFileSync(file, 'utf8').trim();
  if (!secret) throw new StartupError(`The secret in ${file} is empty: delete the file to get a new one.`);
  return secret;
}

/** Holds the embedded database and the generated secrets, for one process at a time. */
export class DataFolder {
  private constructor(
    private readonly path: string,
    readonly unlock: () => void,
  ) {}

  static async open(setting: string): Promise<DataFolder> {
    const path = resolve(setting);
    try {
      mkdirSync(path, { recursive: true, mode: 0o700 });
      accessSync(path, constants.W_OK);
    } catch (error) {
      throw unwritable(path, error);
    }
    const unlock = await lockFolder(path).catch((error: unknown) =>
      Promise.reject(error instanceof StartupError ? error : unwritable(path, error)),
    );
    return new DataFolder(path, unlock);
  }

  get database(): string {
    return embeddedDatabaseIn(this.path);
  }

  /** Generated on first use, into a file such as `admin-token`. */
  secret(name: SecretName): string {
    return storedSecret(this.path, name) ?? this.keep(name, randomBytes(32).toString('base64url'));
  }

  keep(name: SecretName, secret: string): string {
    const file = secretFile(this.path, name);
    writeFileSync(`${file}.new`, `${secret}\n`, { mode: 0o600, flush: true });
    renameSync(`${file}.new`, file);
    return secret;
  }
}
