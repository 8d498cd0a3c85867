import pg from 'pg';
import type { Database } from './database';
import { DISK_FULL, type Report, DiskSpace } from './disk-space';
import { ServerConnection } from './server-connection';
import { Watchdog } from './watchdog';

const POOL_SIZE = 10;
const CONNECT_TIMEOUT_MS = 3000;
/** A new connection costs Postgres a process, and its statements must be prepared again. */
const KEPT_IDLE_MS = 60_000;
/** Anyone may ask for readiness, so an answer serves for a while. */
const CHECK_MS = 1000;
const READ_ONLY = '25006';
const OVER_TEMP_FILE_LIMIT = '53400';

/** SQL cannot ask for the free space. This makes Postgres write a temporary file of 1 MB beside its tables. */
const TRY_THE_DISK = `
  SET LOCAL work_mem = '64kB'; SET LOCAL temp_tablespaces = '';
  SELECT count(*) FROM unnest(array_fill(repeat('x', 8192), ARRAY[128]))`;

const HINDRANCE = `
  SELECT CASE
    WHEN current_setting('transaction_read_only')::boolean THEN 'Postgres is read-only'
    WHEN EXISTS (
      SELECT FROM pg_stat_activity WHERE wait_event = 'SyncRep' AND query_start < now() - interval '2s'
    ) THEN 'Commits are waiting for a synchronous standby that does not answer'
  END AS hindrance`;

/** A pool that leaves connections that are silent or read-only, and takes no writes while the disk is full. */
class Postgres implements Database {
  readonly pool: pg.Pool;
  private readonly space: DiskSpace;
  private readonly watchdog: Watchdog;
  private readonly idle = new Set<unknown>();
  private readonly lookingForRoom: NodeJS.Timeout;
  /** A backup may be aimed at a standby. Whoever began on a primary never reads a standby's older rows. */
  private beganOnStandby: boolean | undefined;
  private hindrance: string | undefined;
  private check: Promise<boolean> | undefined;

  constructor(
    url: string,
    private readonly report: Report,
  ) {
    const config = { connectionString: url, application_name: 'parlor' };
    const space = (this.space = new DiskSpace(report));
    this.watchdog = new Watchdog(config, (silent) => this.leave(silent, 'it went silent'));
    this.pool = new pg.Pool({
      ...config,
      Client: class extends ServerConnection {
        constructor(options?: pg.ClientConfig) {
          super(options, space);
        }
      },
      max: POOL_SIZE,
      pipeline: true,
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      idleTimeoutMillis: KEPT_IDLE_MS,
      keepAlive: true,
      keepAliveInitialDelayMillis: 10_000,
      onConnect: (client) => this.adopt(client as ServerConnection),
    });
    this.pool.on('error', (error) => this.noteLoss(error));
    this.pool.on('acquire', (client) => this.idle.delete(client));
    this.pool.on('remove', (client) => this.idle.delete(client));
    this.pool.on('release', (_error, client) =>
      this.idle.add(Object.assign(client, { isInLongWork: false })),
    );
    this.lookingForRoom = setInterval(() => space.isShort && void this.canWrite(), CHECK_MS).unref();
  }

  canWrite(): Promise<boolean> {
    this.check ??= this.examine()
      .catch(() => false)
      .finally(() => setTimeout(() => (this.check = undefined), CHECK_MS).unref());
    return this.check;
  }

  async close(): Promise<void> {
    clearInterval(this.lookingForRoom);
    await this.pool.end();
    this.watchdog.stop();
  }

  private async adopt(client: ServerConnection): Promise<void> {
    this.watchdog.watch(client);
    client.connection.on('errorMessage', ({ code, message }: pg.DatabaseError) => {
      if (code === DISK_FULL) this.space.ranOut(`Postgres's disk is full (${message})`);
      // Once the statement has had its own error.
      if (code === READ_ONLY) setImmediate(() => this.leave(client, 'it is read-only'));
    });
    const { isStandby } = await client.greet(this.beganOnStandby ?? true).catch((error: Error) => {
      this.noteLoss(error);
      throw error;
    });
    this.beganOnStandby ??= isStandby;
  }

  /** The idle ones lead to the same place, and to find that out one at a time would take a minute. */
  private leave(connection: ServerConnection, reason: string): void {
    this.noteLoss(connection.drop(reason));
    for (const idle of this.idle) (idle as ServerConnection).drop(reason);
  }

  private async examine(): Promise<boolean> {
    const hindrance = (await this.pool.query<{ hindrance: string | null }>(HINDRANCE)).rows[0]?.hindrance;
    this.note(hindrance ?? undefined);
    if (hindrance) return false;
    await this.pool.query(TRY_THE_DISK).catch((error: pg.DatabaseError) => {
      if (error.code !== OVER_TEMP_FILE_LIMIT) throw error;
    });
    this.space.found();
    return true;
  }

  private noteLoss({ message }: Error): void {
    this.note(`Lost a connection to Postgres: ${message}`);
  }

  /** Says each thing once in a row. */
  private note(hindrance: string | undefined): void {
    if (hindrance && hindrance !== this.hindrance) this.report(hindrance);
    this.hindrance = hindrance;
  }
}

export async function connectPostgres(url: string, report: Report): Promise<Database> {
  const postgres = new Postgres(url, report);
  await postgres.pool.query('SELECT 1').catch(async (error: unknown) => {
    await postgres.close();
    throw error;
  });
  return postgres;
}
