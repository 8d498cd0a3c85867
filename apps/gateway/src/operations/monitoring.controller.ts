import { Controller } from '@nestjs/common';
import {
  addressedTo,
  countLiveBattles,
  type Endpoint,
  getBacklog,
  getLiveFigures,
  getSystemStatus,
  measureQueues,
  type ReplyOf,
  type ServiceName,
  SERVICES,
} from '@parlor/contracts';
import { Rpc } from '@parlor/messaging';
import { Clock, type ReplicaReport, ReplicaStatus, within } from '@parlor/service-kit';
import { Serves } from '../http/serves';
import { headCount } from './head-count';

const ANSWER_WITHIN_MS = 3000;
const REUSE_MS = 1000;

type Live = ReplyOf<typeof getLiveFigures>;
type System = ReplyOf<typeof getSystemStatus>;

/** However many admins are looking, the services are asked at most once a second. */
function shared<Value>(read: () => Promise<Value>): () => Promise<Value> {
  let latest: Promise<Value> | undefined;
  return () => (latest ??= read().finally(() => setTimeout(() => (latest = undefined), REUSE_MS).unref()));
}

const total = (values: (number | undefined)[]): number | null =>
  values.length === 0 ? null : values.reduce((sum: number, value) => sum + (value ?? 0), 0);

@Controller()
export class MonitoringController {
  private lastSeen: string[] = [];
  private readonly replicas = shared(() => this.callReplicas());
  private readonly latestLive = shared(() => this.readLive());
  private readonly latestSystem = shared(() => this.readSystem());

  constructor(
    private readonly rpc: Rpc,
    private readonly replicaStatus: ReplicaStatus,
    private readonly clock: Clock,
  ) {}

  @Serves(getLiveFigures)
  live(): Promise<Live> {
    return this.latestLive();
  }

  @Serves(getSystemStatus)
  system(): Promise<System> {
    return this.latestSystem();
  }

  private async readLive(): Promise<Live> {
    const [replicas, battles, queues] = await Promise.all([
      this.replicas(),
      this.ask(countLiveBattles),
      this.ask(measureQueues),
    ]);
    const of = (name: ServiceName): ReplicaReport[] => replicas.filter(({ service }) => service === name);
    const gateways = of('gateway');
    return {
      at: this.clock.date().toISOString(),
      playersOnline: gateways.length === 0 ? null : headCount(gateways.map(({ players = [] }) => players)),
      sockets: total(gateways.map(({ sockets }) => sockets)),
      battles: battles?.battles ?? null,
      movesPerSecond: total(of('battles').map(({ movesPerSecond }) => movesPerSecond)),
      queues: queues?.queues ?? null,
    };
  }

  private async readSystem(): Promise<System> {
    const [reports, backlogs] = await Promise.all([
      this.replicas(),
      Promise.all(
        SERVICES.map((name) => (name === 'gateway' ? null : this.ask(addressedTo(name, getBacklog)))),
      ),
    ]);
    const services = SERVICES.map((name, index): System['services'][number] => {
      const replicas = reports
        .filter(({ service }) => service === name)
        .map(({ id, host, startedAt, memoryBytes }) => ({ id, host, startedAt, memoryBytes }))
        .sort((one, other) => one.startedAt.localeCompare(other.startedAt));
      const backlog = backlogs[index] ?? null;
      const isUp = backlog !== null || (name === 'gateway' && replicas.length > 0);
      return { name, status: isUp ? 'up' : replicas.length > 0 ? 'degraded' : 'down', replicas, backlog };
    });
    return { at: this.clock.date().toISOString(), services };
  }

  private async callReplicas(): Promise<ReplicaReport[]> {
    const isComplete = (sofar: ReplicaReport[]): boolean =>
      SERVICES.every((name) => sofar.some(({ service }) => service === name)) &&
      this.lastSeen.every((seen) => sofar.some(({ id }) => id === seen));
    const reports = await this.replicaStatus.collect(isComplete).catch(() => []);
    this.lastSeen = reports.map(({ id }) => id);
    return reports;
  }

  private ask<E extends Endpoint>(endpoint: E): Promise<ReplyOf<E> | null> {
    const reply = this.rpc.call<Endpoint>(endpoint, { playerId: null, input: {} });
    return within(ANSWER_WITHIN_MS, reply as Promise<ReplyOf<E>>);
  }
}
