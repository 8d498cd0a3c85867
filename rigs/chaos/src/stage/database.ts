import { missingSmallDisk, type Server, SmallDisk, type Standby, startStandby } from '@parlor/testbed';
import { queryAt } from '../checker/database';

/** It takes only the memory that is used. */
const DISK_MB = 4096;
/** By default a standby waits five seconds before it looks for a primary that has restarted. */
const SETTINGS = [`wal_retrieve_retry_interval = '200ms'`, `max_wal_size = '256MB'`];

export const newDisk = (): SmallDisk | undefined => (missingSmallDisk() ? undefined : new SmallDisk(DISK_MB));

/** A Postgres server, on a disk of its own that can be filled if this machine allows it. */
interface Machine<Kind extends Server> {
  readonly server: Kind;
  readonly disk: SmallDisk | undefined;
}

async function standbyOf(primary: Server): Promise<Machine<Standby>> {
  const disk = newDisk();
  return { server: await startStandby(primary, 'synchronous', disk?.folder), disk };
}

async function scrap({ server, disk }: Machine<Server | Standby>): Promise<void> {
  await ('remove' in server ? server.remove() : server.daemon.stop('SIGQUIT'));
  disk?.remove();
}

/** A primary and its synchronous standby. */
export class Database {
  private constructor(
    private active: Machine<Server>,
    private spare: Machine<Standby>,
  ) {}

  static async around(server: Server, disk: SmallDisk | undefined): Promise<Database> {
    for (const setting of SETTINGS) await queryAt(server.url, `ALTER SYSTEM SET ${setting}`);
    return new Database({ server, disk }, await standbyOf(server));
  }

  get primary(): Server {
    return this.active.server;
  }

  get standby(): Server {
    return this.spare.server;
  }

  get disk(): SmallDisk | undefined {
    return this.active.disk;
  }

  /** The standby takes over, and gets a standby of its own. Until it has, nothing commits. */
  async promote(): Promise<void> {
    const lost = this.active;
    await this.spare.server.promote();
    [this.active, this.spare] = [this.spare, await standbyOf(this.spare.server)];
    await scrap(lost);
  }

  async stop(): Promise<void> {
    await Promise.all([this.active, this.spare].map(scrap));
  }
}
