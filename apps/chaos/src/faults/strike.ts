import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Daemon, eventually } from '@parlor/testbed';
import { connect } from 'nats';
import { createClient } from 'redis';
import type { LineName, Stage } from '../stage/stage';
import type { Fault, FaultKind, Wave } from './plan';

const RESTART_LIMIT_MS = 120_000;

type Lift = () => unknown;
type Strike = (stage: Stage, fault: Fault) => Promise<Lift>;

/** As a supervisor would: a replica refuses to start while its servers are away. */
const restart = (daemon: Daemon) => () => eventually(() => daemon.start(), RESTART_LIMIT_MS);

function victim({ cluster }: Stage, { replica, target }: Fault): { daemon: Daemon; pid: number } {
  const daemon = replica && cluster.replicasOf(replica.service)[replica.index]?.daemon;
  if (!daemon?.pid) throw new Error(`${target} is not running.`);
  return { daemon, pid: daemon.pid };
}

const stopPostgres =
  (signal: NodeJS.Signals): Strike =>
  async ({ cluster: { postgres } }) => {
    await postgres.daemon.stop(signal);
    return restart(postgres.daemon);
  };

const cut =
  (name: LineName): Strike =>
  async ({ lines }) => {
    lines[name].cut();
    return () => lines[name].mend();
  };

const STRIKES: Record<FaultKind, Strike> = {
  async 'kill-service'(stage, fault) {
    const { daemon } = victim(stage, fault);
    await daemon.kill();
    return restart(daemon);
  },
  async 'freeze-service'(stage, fault) {
    const { pid } = victim(stage, fault);
    process.kill(pid, 'SIGSTOP');
    return () => process.kill(pid, 'SIGCONT');
  },
  'restart-postgres': stopPostgres('SIGINT'),
  'crash-postgres': stopPostgres('SIGQUIT'),
  async 'wipe-jetstream'({ cluster: { nats } }) {
    await nats.daemon.kill();
    rmSync(nats.folder, { recursive: true });
    return restart(nats.daemon);
  },
  // The wipe that no service is told of by a lost connection.
  'delete-stream':
    async ({ cluster }) =>
    async () => {
      const nats = await connect({ servers: cluster.nats.url });
      const { streams } = await nats.jetstreamManager();
      for await (const name of streams.names()) await streams.delete(name);
      await nats.close();
    },
  'flush-redis':
    async ({ cluster }) =>
    async () => {
      const redis = await createClient({ url: cluster.redis.url }).connect();
      await redis.flushAll();
      redis.destroy();
    },
  'cut-clients': cut('clients'),
  'cut-postgres': cut('postgres'),
  'cut-nats': cut('nats'),
  'cut-redis': cut('redis'),
};

/** Returns when the last fault was lifted: for a process, when it was told to start, not when it was up. */
export async function strike(stage: Stage, wave: Wave): Promise<number> {
  const outcomes = await Promise.allSettled(
    wave.map(async (fault) => {
      await sleep(fault.afterMs);
      const lift = await STRIKES[fault.kind](stage, fault);
      await sleep(fault.forMs);
      const liftedAt = performance.now();
      await lift();
      return liftedAt;
    }),
  );
  return Math.max(
    ...outcomes.map((outcome) => {
      if (outcome.status === 'rejected') throw outcome.reason;
      return outcome.value;
    }),
  );
}
