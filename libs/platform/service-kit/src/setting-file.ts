import { readFileSync, statSync } from 'node:fs';
import { decodeText } from '@parlor/text-file';
import { StartupError } from './startup-error';

const MAX_BYTES = 1024 * 1024;

function readBytes(path: string): Buffer | string {
  try {
    const stat = statSync(path);
    if (!stat.isFile()) return 'is a folder or a device';
    return stat.size > MAX_BYTES ? 'is larger than 1 MB' : readFileSync(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    return code === 'ENOENT' ? 'does not exist' : `cannot be read (${code})`;
  }
}

/** The text of the file that a setting names. No error repeats the path, in case it is the secret by mistake. */
export function readSettingFile(setting: string, path: string): string {
  const refuse = (cause: string): never => {
    throw new StartupError(`The file at ${setting} ${cause}.`);
  };
  const bytes = readBytes(path);
  if (typeof bytes === 'string') return refuse(bytes);
  const decoded = decodeText(bytes);
  if (!decoded.ok) return refuse(decoded.reason);
  return decoded.text.trim() || refuse('is empty');
}

/** A comment, a second line or a `NAME=` would otherwise become part of the secret, unnoticed. */
export function readValueFile(name: string, path: string): string {
  const value = readSettingFile(`${name}_FILE`, path);
  const isList = name.endsWith('_URLS');
  if (value.startsWith(`${name}=`) || (!isList && value.includes('\n')))
    throw new StartupError(`The file at ${name}_FILE must hold the value alone, on one line.`);
  return value;
}
