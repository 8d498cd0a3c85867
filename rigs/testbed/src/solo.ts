import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import type { Daemon } from './daemon';
import { type Deployment, testSettings } from './deployment';
import { type Environment, parlorDaemon } from './parlor-process';
import { temporaryFolder } from './servers';
import { freePort } from './waiting';

export interface Solo extends Deployment {
  readonly dataDir: string;
  readonly daemon: Daemon;
}

/** Making a PGlite database takes seconds, so it is done once for each install and then copied. */
export async function emptyDatabase(): Promise<string> {
  const prepared = resolve('node_modules/.cache/parlor/empty-database');
  if (existsSync(prepared)) return prepared;
  const draft = `${prepared}-${randomUUID()}`;
  mkdirSync(dirname(draft), { recursive: true });
  const script = `require('@electric-sql/pglite').PGlite.create(process.argv[1]).then((made) => made.close())`;
  await promisify(execFile)(process.execPath, ['-e', script, draft]);
  if (existsSync(prepared)) rmSync(draft, { recursive: true });
  else renameSync(draft, prepared);
  return prepared;
}

/** `parlor start` on a new data folder, once `prepare` has had it. */
export async function startSolo(
  overrides: Environment = {},
  onOutput?: (text: string) => void,
  prepare?: (settings: Environment) => Promise<unknown>,
): Promise<Solo> {
  const [dataDir, port] = [temporaryFolder(), await freePort()];
  cpSync(await emptyDatabase(), join(dataDir, 'database'), { recursive: true });
  const settings = { ...testSettings(), DATA_DIR: dataDir, PORT: String(port), ...overrides };
  await prepare?.(settings);
  const daemon = await parlorDaemon(['start'], settings, onOutput).start();
  return {
    origin: `http://127.0.0.1:${settings.PORT}`,
    settings,
    dataDir,
    daemon,
    daemons: [daemon],
    async stop() {
      await daemon.stop();
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}
