import { SERVICES } from '@parlor/contracts';
import { type Cluster, Line, startCluster } from '@parlor/testbed';

export const REPLICAS = 2;
/** Short, so that clocks race with moves, and battles that were left end within the run. */
const TURN_SECONDS = 3;
const ERROR_OR_CRASH = /^({"level":[56]0|Node\.js v).*/gm;

export type LineName = 'clients' | 'postgres' | 'nats' | 'redis';

/** A private cluster in which every connection passes through a line that can be cut. */
export interface Stage {
  readonly cluster: Cluster;
  /** Where players find the gateways. */
  readonly origin: string;
  readonly lines: Readonly<Record<LineName, Line>>;
  /** What any replica has logged as an error, or printed as it crashed. */
  readonly errors: readonly string[];
  stop(): Promise<void>;
}

export async function startStage(onOutput?: (text: string) => void): Promise<Stage> {
  const [opened, errors]: [Line[], string[]] = [[], []];
  const closeLines = (): void => opened.forEach((line) => line.close());
  const cluster = await startCluster({
    replicas: Object.fromEntries(SERVICES.map((service) => [service, REPLICAS])),
    settings: { TURN_SECONDS: String(TURN_SECONDS) },
    async reach({ url }) {
      const line = await Line.to(url);
      opened.push(line);
      return line.instead(url);
    },
    onOutput(text) {
      errors.push(...(text.match(ERROR_OR_CRASH) ?? []));
      onOutput?.(text);
    },
  }).catch((error: unknown) => {
    closeLines();
    throw error;
  });
  opened.push(await Line.to(...cluster.replicasOf('gateway').map(({ origin }) => origin)));
  const [postgres, nats, redis, clients] = opened as [Line, Line, Line, Line];
  return {
    cluster,
    origin: clients.instead(cluster.origin),
    lines: { postgres, nats, redis, clients },
    errors,
    async stop() {
      await Promise.all(cluster.daemons.map((daemon) => daemon.kill()));
      closeLines();
      await cluster.stop();
    },
  };
}
