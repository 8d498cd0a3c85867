import { rmSync } from 'node:fs';
import { SERVICES, type ServiceName } from '@parlor/contracts';
import type { Daemon } from './daemon';
import { type Deployment, testSettings, untilReady } from './deployment';
import { type Environment, parlorDaemon, runParlor } from './parlor-process';
import { type Server, startNats, startPostgres, startRedis, temporaryFolder } from './servers';
import { freePort } from './waiting';

export interface ClusterOptions {
  readonly settings?: Environment;
  /** One of each service, unless it says otherwise. */
  readonly replicas?: Partial<Record<ServiceName, number>>;
  /** A folder that outlives the cluster. Without one, its data is thrown away. */
  readonly folder?: string;
  /** Where Postgres keeps its data, if not with the rest. */
  readonly postgresFolder?: string;
  readonly onOutput?: (text: string) => void;
  /** The URL by which the services reach a server, such as a proxy's. Asked for Postgres, NATS, then Redis. */
  readonly reach?: (server: Server) => Promise<string>;
  /** Runs after the migration, before any service starts. */
  readonly prepare?: (settings: Environment) => Promise<unknown>;
}

export interface Replica {
  readonly service: ServiceName;
  readonly origin: string;
  readonly daemon: Daemon;
}

export interface Cluster extends Deployment {
  readonly postgres: Server;
  readonly nats: Server;
  readonly redis: Server;
  replicasOf(service: ServiceName): Replica[];
}

/** Private Postgres, NATS and Redis, then `parlor migrate`, then `parlor serve` for each replica. */
export async function startCluster(options: ClusterOptions = {}): Promise<Cluster> {
  const folder = options.folder ?? temporaryFolder();
  const [servers, replicas]: [Server[], Replica[]] = [[], []];
  const stop = async (): Promise<void> => {
    await Promise.all(replicas.map(({ daemon }) => daemon.stop()));
    await Promise.all(servers.map(({ daemon }) => daemon.stop()));
    if (!options.folder) rmSync(folder, { recursive: true, force: true });
  };
  try {
    servers.push(await startPostgres(options.postgresFolder ?? folder));
    for (const start of [startNats, startRedis]) servers.push(await start(folder));
    const [postgres, nats, redis] = servers as [Server, Server, Server];
    const { reach = async ({ url }) => url } = options;
    const urls = {
      DATABASE_URL: await reach(postgres),
      NATS_URL: await reach(nats),
      REDIS_URL: await reach(redis),
    };
    const { PORT, HOST, ...settings }: Environment = { ...testSettings(), ...options.settings, ...urls };
    const migration = await runParlor(['migrate'], settings);
    if (migration.code !== 0) throw new Error(migration.stderr);
    await options.prepare?.(settings);

    for (const service of SERVICES) {
      for (let made = 0; made < (options.replicas?.[service] ?? 1); made++) {
        const isFrontDoor = service === 'gateway' && made === 0;
        const host = (isFrontDoor && HOST) || '127.0.0.1';
        const port = (isFrontDoor && PORT) || String(await freePort());
        const daemon = parlorDaemon(
          ['serve', service],
          { ...settings, HOST: host, PORT: port },
          options.onOutput,
        );
        replicas.push({ service, origin: `http://${host}:${port}`, daemon });
      }
    }
    const daemons = await Promise.all(replicas.map(({ daemon }) => daemon.start()));
    const replicasOf = (name: ServiceName): Replica[] => replicas.filter(({ service }) => service === name);
    const origin = replicasOf('gateway')[0]?.origin ?? '';
    await untilReady(origin);
    return { origin, settings, daemons, postgres, nats, redis, replicasOf, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
