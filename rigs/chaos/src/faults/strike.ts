import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Daemon, eventually } from '@parlor/testbed';
import { connect } from 'nats';
import { createClient } from 'redis';
import { queryAt } from '../checker/database';
import type { LineName, Stage } from '../stage/stage';
import { unready } from '../waiting';
import type { Fault, FaultKind, Wave } from './plan';

const RESTART_LIMIT_MS = 120_000;
const RESTART_PAUSE_MS = 1000;
/** When its pings would. NATS 2.9 puts them off for as long as it has something to send. */
const NATS_NOTICES_MS = 12_000;

type Lift = () => unknown;
type Strike = (stage: Stage, fault: Fault) => Promise<Lift>;

/** As a supervisor would: a replica refuses to start while its servers are away. */
const restart = (daemon: Daemon) => () =>
  eventually(
    () => daemon.start().catch((error: unknown) => sleep(RESTART_PAUSE_MS).then(() => Promise.reject(error))),
    RESTART_LIMIT_MS,
  );

function victim({ cluster }: Stage, { replica, target }: Fault): { daemon: Daemon; pid: number } {
  const daemon = replica && cluster.replicasOf(replica.service)[replica.index]?.daemon;
  if (!daemon?.pid) throw new Error(`${target} is not running.`);
  return { daemon, pid: daemon.pid };
}

const stopPostgres =
  (signal: NodeJS.Signals): Strike =>
  async ({ database: { primary } }) => {
    await primary.daemon.stop(signal);
    return restart(primary.daemon);
  };

const cut =
  (name: LineName): Strike =>
  async ({ lines }) => {
    lines[name].cut();
    return () => lines[name].mend();
  };

const silence =
  (name: LineName, serverNoticesMs?: number): Strike =>
  async ({ lines }) => {
    lines[name].silence(serverNoticesMs);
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
  // The name points at the standby before it is promoted, so the services first find it read-only.
  async 'fail-over'({ database, lines }) {
    await database.primary.daemon.stop('SIGQUIT');
    lines.postgres.leadTo(database.standby.url);
    return () => database.promote();
  },
  async 'fill-disk'(stage) {
    const { disk, primary } = stage.database;
    const reportsBefore = stage.fullDiskReports.length;
    disk?.fill();
    // The tables' last pages may have room for a while, so the fault lasts until it has been felt.
    await eventually(async () => {
      await Promise.all(stage.cluster.replicasOf('battles').map(unready));
      if (primary.daemon.pid && stage.fullDiskReports.length === reportsBefore)
        throw new Error('No service has logged that the disk is full.');
    });
    return async () => {
      disk?.makeRoom();
      // Postgres stops if it could not write its own log.
      await eventually(async () => {
        if (!primary.daemon.pid) await primary.daemon.start();
        await queryAt(primary.url, 'SELECT 1');
      });
    };
  },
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
  'silence-postgres': silence('postgres'),
  'silence-nats': silence('nats', NATS_NOTICES_MS),
  'silence-redis': silence('redis'),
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
