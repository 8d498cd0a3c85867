import type { ServiceName } from '@parlor/contracts';
import {
  areDistinct,
  Clock,
  connectPostgres,
  type Database,
  migrate,
  openDataSource,
  openEmbedded,
  SchemaTooNew,
  type Storage,
} from '@parlor/event-store';
import { type Bus, MemoryBus, NatsBus } from '@parlor/messaging';
import type { Logger } from 'pino';
import type { DataSource } from 'typeorm';
import { Bundle } from './bundle';
import { type Counters, MemoryCounters } from './counters/counters';
import { DataFolder } from './data-folder/data-folder';
import { MemoryRanking } from './ranking/memory-ranking';
import type { Ranking } from './ranking/ranking';
import { furtherDatabaseUrls, serverAccess } from './server-access';
import type { SecretName, Settings } from './settings';
import { causeOf, StartupError } from './startup-error';
import { Metrics } from './telemetry/metrics';
import { Telemetry } from './telemetry/telemetry';

function once<Value>(open: () => Promise<Value>): () => Promise<Value> {
  let opened: Promise<Value> | undefined;
  return () => (opened ??= open());
}

const failure =
  (what: string) =>
  (error: unknown): never => {
    if (error instanceof SchemaTooNew || error instanceof StartupError) throw new StartupError(error.message);
    throw new StartupError(`${what}: ${causeOf(error)}.`);
  };

/** What a process's services share. This alone knows whether each part is embedded or a real server. */
export class Platform {
  readonly metrics = new Metrics();
  /** From the signal to stop onwards. Readiness then fails, while work goes on. */
  isStopping = false;
  private readonly closers: (() => unknown)[] = [];

  constructor(
    readonly settings: Settings,
    readonly log: Logger,
    readonly clock = new Clock(),
    readonly bundle = new Bundle(),
  ) {}

  readonly dataFolder = once(async () => {
    const folder = await DataFolder.open(this.settings.DATA_DIR);
    this.closers.push(folder.unlock);
    return folder;
  });

  readonly database = once(async (): Promise<Database> => {
    const url = serverAccess(this.settings, 'DATABASE')?.url;
    if (url) return this.postgres(url, 'DATABASE_URL');
    const { database } = await this.dataFolder();
    const refused = failure(`Cannot open the database in ${database}`);
    return this.own(await openEmbedded(database, this.reportOn('DATA_DIR')).catch(refused));
  });

  /** Battle databases 1 and up. */
  readonly furtherDatabases = once(async (): Promise<Database[]> => {
    const further: Database[] = [];
    for (const url of furtherDatabaseUrls(this.settings))
      further.push(await this.postgres(url, `entry ${further.length + 1} of BATTLE_DATABASE_URLS`));
    if (further.length > 0 && !(await areDistinct([await this.database(), ...further])))
      throw new StartupError(
        'Each of BATTLE_DATABASE_URLS must be a database of its own, and not DATABASE_URL.',
      );
    return further;
  });

  readonly bus = once(async (): Promise<Bus> => {
    const access = serverAccess(this.settings, 'NATS');
    if (!access) return this.own(new MemoryBus());
    const refused = failure('Cannot use NATS at NATS_URL, which must be running with JetStream (-js)');
    const options = { ca: access.ca, replicas: this.settings.NATS_REPLICAS };
    return this.own(await NatsBus.connect(access.url, this.log, options).catch(refused));
  });

  readonly counters = once(async (): Promise<Counters> => {
    const access = serverAccess(this.settings, 'REDIS');
    if (!access) return this.own(new MemoryCounters());
    const { RedisCounters } = await import('./counters/redis-counters');
    return this.own(new RedisCounters(access, this.log));
  });

  readonly ranking = once(async (): Promise<Ranking> => {
    const access = serverAccess(this.settings, 'REDIS');
    if (!access) return this.own(new MemoryRanking());
    const { RedisRanking } = await import('./ranking/redis-ranking');
    return this.own(new RedisRanking(access, this.log));
  });

  private readonly tracing = once(async () => {
    if (!this.settings.OTEL_EXPORTER_OTLP_ENDPOINT) return undefined;
    const { Tracing } = await import('./telemetry/tracing');
    return this.own(Tracing.open(this.settings.OTEL_EXPORTER_OTLP_PROTOCOL, this.log));
  });

  async telemetry(service: ServiceName, log: Logger): Promise<Telemetry> {
    return new Telemetry(service, this.metrics, log, (await this.tracing())?.tracerOf(service));
  }

  /** A service's schema in each of its databases, as it stands. */
  async dataSources(name: string, storage: Storage): Promise<[DataSource, ...DataSource[]]> {
    const open = (database: Database): Promise<DataSource> => openDataSource(database, name, storage);
    const first = await open(await this.database());
    if (!storage.checkDatabases) return [first];
    const further = await Promise.all((await this.furtherDatabases()).map(open));
    await storage.checkDatabases([first, ...further]).catch(failure(`Cannot read the ${name} schema`));
    return [first, ...further];
  }

  /** The same, brought up to date, and the migrations that this took. */
  async schema(
    name: string,
    storage: Storage,
  ): Promise<{ dataSource: DataSource; dataSources: [DataSource, ...DataSource[]]; applied: string[] }> {
    const [dataSources, applied] = [await this.dataSources(name, storage), new Set<string>()];
    const refused = failure(`Cannot bring the ${name} schema up to date`);
    for (const dataSource of dataSources) {
      for (const migration of await migrate(dataSource, name).catch(refused)) applied.add(migration);
    }
    return { dataSource: dataSources[0], dataSources, applied: [...applied] };
  }

  async secret(name: SecretName): Promise<string> {
    return this.settings[name] ?? (await this.dataFolder()).secret(name);
  }

  async close(): Promise<void> {
    for (const close of this.closers.splice(0).reverse()) await close();
  }

  private async postgres(url: string, setting: string): Promise<Database> {
    const refused = failure(`Cannot use Postgres at ${setting}`);
    return this.own(await connectPostgres(url, this.reportOn(setting)).catch(refused));
  }

  private reportOn(database: string): (message: string, err?: unknown) => void {
    return (message, err) => this.log.warn({ database, err }, message);
  }

  private own<Part extends { close(): unknown }>(part: Part): Part {
    this.closers.push(() => part.close());
    return part;
  }
}
