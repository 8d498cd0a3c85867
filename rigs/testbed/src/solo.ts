import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Daemon } from './daemon';
import { type Deployment, testSettings } from './deployment';
import { emptyPglite, migratedPglite } from './embedded-templates';
import { type Environment, parlorDaemon } from './parlor-process';
import { temporaryFolder } from './servers';
import { freePort } from './waiting';

export interface Solo extends Deployment {
  readonly dataDir: string;
  readonly daemon: Daemon;
}

/** `parlor start` on a new data folder. `prepare` has the folder first, and finds no tables in it. */
export async function startSolo(
  overrides: Environment = {},
  onOutput?: (text: string) => void,
  prepare?: (settings: Environment) => Promise<unknown>,
): Promise<Solo> {
  const [dataDir, port] = [temporaryFolder(), await freePort()];
  if (!overrides.DATABASE_URL)
    cpSync(await (prepare ? emptyPglite() : migratedPglite()), join(dataDir, 'database'), {
      recursive: true,
    });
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
