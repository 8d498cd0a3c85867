import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { ServiceName } from '@parlor/contracts';
import { type Bus, MemoryBus } from '@parlor/messaging';
import { emptyPglite, missingServers, newDatabase, temporaryFolder } from '@parlor/testbed';
import { openDataSource } from '../database/data-source';
import type { Database } from '../database/database';
import { migrate } from '../database/migrate';
import { type Migration, sqlMigration } from '../database/migrations';
import { connectPostgres } from '../database/postgres';
import { EventStore } from '../event-store';
import { Sum, type Tally, tallyTables, Total } from './tally';

export const describeWithServers = missingServers() ? describe.skip : describe;

/** An empty schema for each test. */
function withSchemas(open: () => Promise<Database>) {
  let tests = 0;
  beforeEach(() => void tests++);

  async function connect(later: (schema: string) => Migration[] = () => []) {
    const schema = `toy_${tests}` as ServiceName;
    const migrations = [
      sqlMigration('CreateTallies', '2027-01-01T00:00Z', tallyTables(schema)),
      ...later(schema),
    ];
    const storage = { aggregates: [], entities: [Total, Sum], migrations };
    return { schema, dataSource: await openDataSource(await open(), schema, storage) };
  }

  /** Each has its own memory, like another process or the same one restarted. */
  async function replica(tally: Tally, bus: Bus = new MemoryBus()) {
    const { schema, dataSource } = await connect();
    await migrate(dataSource, schema);
    const store = new EventStore(dataSource, schema, [tally], bus);
    const rows = (table: string, columns = '*') =>
      dataSource.query<any[]>(`SELECT ${columns} FROM ${schema}.${table} ORDER BY 1`);
    return { schema, dataSource, store, tallies: store.streams(tally), rows };
  }

  return { connect, replica };
}

/** Each replica has connections of its own. */
export function withPostgres(makeDatabase: () => Promise<string> = newDatabase) {
  let url = '';
  const databases: Database[] = [];
  beforeAll(async () => void (url = await makeDatabase()));
  afterEach(() => Promise.all(databases.splice(0).map((database) => database.close())));
  return withSchemas(async () => {
    const database = await connectPostgres(url, () => undefined);
    databases.push(database);
    return database;
  });
}

/** Replicas share its one connection, as the services of solo mode do. The spec needs `pglite-environment.mjs`. */
function withPglite() {
  let [folder, database] = [''] as unknown as [string, Database];
  beforeAll(async () => {
    for (const [name, loaded] of Object.entries((globalThis as any).pgliteModules))
      jest.doMock(name, () => loaded);
    folder = temporaryFolder();
    cpSync(await emptyPglite(), join(folder, 'database'), { recursive: true });
    const { openPglite } = await import('../database/embedded');
    database = await openPglite(join(folder, 'database'), () => undefined);
  });
  afterAll(async () => {
    await database.close();
    rmSync(folder, { recursive: true });
  });
  return withSchemas(async () => database);
}

export type Replicas = ReturnType<typeof withSchemas>;

export function onEachDatabase(tests: (replicas: Replicas) => void) {
  describeWithServers('on Postgres', () => tests(withPostgres()));
  describe('on PGlite', () => tests(withPglite()));
}
