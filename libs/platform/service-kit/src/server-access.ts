import { X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { readSettingFile } from './setting-file';
import type { Settings } from './settings';
import { StartupError } from './startup-error';

export interface ServerAccess {
  /** With the password in it, so never for a log. */
  readonly url: string;
  /** The only authorities to trust, as PEM. With them, TLS is required whatever the URL's scheme. */
  readonly ca?: string;
}

function isCertificate(pem: string): boolean {
  try {
    return Boolean(new X509Certificate(pem));
  } catch {
    return false;
  }
}

function readAuthorities(setting: string, path: string): string {
  const pem = readSettingFile(setting, path);
  if (!isCertificate(pem)) throw new StartupError(`The file at ${setting} holds no certificate in PEM form.`);
  // Postgres's driver reads the file for itself, and decodes nothing.
  if (setting === 'DATABASE_CA_FILE' && !isCertificate(readFileSync(path, 'utf8')))
    throw new StartupError(`Save the file at ${setting} in UTF-8, with LF or CRLF line ends.`);
  return pem;
}

/** A server's URL, password and CA settings, put together. Nothing if that server is embedded. */
export function serverAccess(
  settings: Settings,
  server: 'DATABASE' | 'NATS' | 'REDIS',
): ServerAccess | undefined {
  const [given, password] = [settings[`${server}_URL`], settings[`${server}_PASSWORD`]];
  if (!given) return undefined;
  const [url, caFile] = [new URL(given), settings[`${server}_CA_FILE`]];
  const ca = caFile && readAuthorities(`${server}_CA_FILE`, caFile);
  if (server === 'DATABASE') {
    // The driver lets a URL's parameters override everything else, so that is where these go.
    const parameters = { password, sslrootcert: caFile, sslmode: caFile && 'verify-full' };
    for (const [name, value] of Object.entries(parameters)) if (value) url.searchParams.set(name, value);
  } else if (password) url.password = encodeURIComponent(password);
  return { url: url.href, ca };
}

/** `BATTLE_DATABASE_URLS`, with the first database's authorities, and its password where a URL has none. */
export const furtherDatabaseUrls = (settings: Settings): string[] =>
  settings.BATTLE_DATABASE_URLS.flatMap((url) => {
    const DATABASE_PASSWORD = new URL(url).password ? undefined : settings.DATABASE_PASSWORD;
    return serverAccess({ ...settings, DATABASE_URL: url, DATABASE_PASSWORD }, 'DATABASE')?.url ?? [];
  });
