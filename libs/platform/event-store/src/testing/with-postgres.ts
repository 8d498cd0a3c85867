import { rmSync } from 'node:fs';
import type { ServiceName } from '@parlor/contracts';
import { type Bus, MemoryBus } from '@parlor/messaging';
import { missingServers, type Server, startPostgres, temporaryFolder } from '@parlor/testbed';
import { openDataSource } from '../database/data-source';
import type { Database } from '../database/database';
import { connectPostgres } from '../database/postgres';
import { migrate } from '../database/migrate';
import { type Migration, sqlMigration } from '../database/migrations';
import { EventStore } from '../event-store';
import { Sum, type Tally, tallyTables, Total } from './tally';

export const describeWithServers = missingServers() ? describe.skip : describe;

/** One private Postgres for the file, and an empty schema for each test. */
export function withPostgres() {
  let [folder, postgres, tests] = ['', undefined as Server | undefined, 0];
  const databases: Database[] = [];
  beforeAll(async () => void (postgres = await startPostgres((folder = temporaryFolder()))));
  beforeEach(() => void tests++);
  afterEach(() => Promise.all(databases.splice(0).map((database) => database.close())));
  afterAll(async () => {
    await postgres?.daemon.stop();
    rmSync(folder, { recursive: true });
  });

  async function connect(later: (schema: string) => Migration[] = () => []) {
    const schema = `toy_${tests}` as ServiceName;
    const database = await connectPostgres(postgres!.url, () => undefined);
    databases.push(database);
    const migrations = [
      sqlMigration('CreateTallies', '2027-01-01T00:00Z', tallyTables(schema)),
      ...later(schema),
    ];
    const storage = { aggregates: [], entities: [Total, Sum], migrations };
    return { schema, dataSource: await openDataSource(database, schema, storage) };
  }

  /** Each has its own connections and memory, like another process or the same one restarted. */
  async function replica(tally: Tally, bus: Bus = new MemoryBus()) {
    const { schema, dataSource } = await connect();
    await migrate(dataSource, schema);
    const store = new EventStore(dataSource, schema, [tally], bus);
    const rows = (table: string, columns = '*') =>
      dataSource.query<any[]>(`SELECT ${columns} FROM ${schema}.${table} ORDER BY 1`);
    return { schema, dataSource, store, tallies: store.streams(tally), rows };
  }

  return { connect, replica, daemon: () => postgres!.daemon };
}
