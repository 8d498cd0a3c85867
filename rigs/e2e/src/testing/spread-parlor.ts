import { rmSync } from 'node:fs';
import {
  type Daemon,
  type Environment,
  freePort,
  parlorDaemon,
  type Server,
  startNats,
  startPostgres,
  temporaryFolder,
  testSettings,
} from '@parlor/testbed';

/** Two Postgres servers and NATS, on which any number of whole Parlors are each other's replicas. */
export async function startSpreadParlor() {
  const folders = [temporaryFolder(), temporaryFolder()] as const;
  const servers = await Promise.all([
    startPostgres(folders[0]),
    startPostgres(folders[1]),
    startNats(folders[0]),
  ]);
  const [first, second, nats]: Server[] = servers;
  const settings: Environment = {
    ...testSettings(),
    DATABASE_URL: first!.url,
    BATTLE_DATABASE_URLS: second!.url,
    NATS_URL: nats!.url,
    PORT: String(await freePort()),
  };
  const daemons: Daemon[] = [];
  const stopReplicas = () => Promise.all(daemons.map((daemon) => daemon.stop()));
  return {
    origin: `http://127.0.0.1:${settings.PORT}`,
    settings,
    daemons,
    first: first!,
    second: second!,
    startReplica(overrides: Environment = {}) {
      daemons.push(parlorDaemon(['start'], { ...settings, ...overrides }));
      return daemons.at(-1)!.start();
    },
    stopReplicas,
    async stop() {
      await stopReplicas();
      await Promise.all(servers.map(({ daemon }) => daemon.stop()));
      for (const folder of folders) rmSync(folder, { recursive: true });
    },
  };
}
