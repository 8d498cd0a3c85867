import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Problem } from '@parlor/contracts';
import { type Settings, StartupError } from '@parlor/service-kit';

export function originOf({ HOST, PORT }: Settings, url?: string): string {
  const address = url ?? `http://${HOST.includes(':') ? `[${HOST}]` : HOST}:${PORT}`;
  if (/^https?:\/\//i.test(address) && URL.canParse(address)) return new URL(address).origin;
  throw new StartupError('--url must be an address such as https://parlor.example.');
}

/** The running server holds the folder's lock, so the token is read without opening the folder. */
export function adminToken({ ADMIN_TOKEN, DATA_DIR }: Settings): string {
  const file = join(DATA_DIR, 'admin-token');
  if (ADMIN_TOKEN) return ADMIN_TOKEN;
  if (existsSync(file)) return readFileSync(file, 'utf8').trim();
  throw new StartupError(`Set ADMIN_TOKEN, or the DATA_DIR of the running Parlor: there is no ${file}.`);
}

export function explain(error: unknown, origin: string): unknown {
  if (!(error instanceof Problem)) return error;
  if (error.status === 0) return new StartupError(`No Parlor answers at ${origin}. Start it, or give --url.`);
  const isToken = error.status === 401 || error.status === 403;
  return new StartupError(isToken ? `${origin} does not accept this ADMIN_TOKEN.` : error.detail);
}

/** An operator's mistake is shown as one sentence. */
export async function reportingMistakes(command: Promise<void>): Promise<void> {
  try {
    await command;
  } catch (error) {
    console.error(error instanceof StartupError ? error.message : error);
    process.exitCode = 1;
  }
}
