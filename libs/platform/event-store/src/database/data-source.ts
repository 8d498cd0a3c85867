import pg from 'pg';
import { DataSource, DefaultNamingStrategy } from 'typeorm';
import type { Aggregate } from '../aggregate';
import { Snapshot } from '../projections/snapshot.entity';
import { ParkedEvent } from '../publishing/parked-event.entity';
import type { Database } from './database';
import { logMigrations, type Migration } from './migrations';

/** Everything that a service keeps, in a schema named after it. */
export interface Storage {
  readonly aggregates: readonly Aggregate[];
  /** Its own tables: projections, and personal tables that a rebuild leaves alone. */
  readonly entities: readonly (new () => object)[];
  readonly migrations: readonly Migration[];
  /** Only for a service that may have further databases. Refuses a list that is not the one it has used. */
  readonly checkDatabases?: (dataSources: readonly [DataSource, ...DataSource[]]) => Promise<void>;
}

class SnakeCaseColumns extends DefaultNamingStrategy {
  override columnName(property: string): string {
    return property.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
  }
}

/** TypeORM insists on making and ending a pool of its own; this hands it the shared one instead. */
const borrowing = (pool: pg.Pool): object => ({
  ...pg,
  Pool: class {
    connect = pool.connect.bind(pool);
    on = (): void => undefined;
    end = (done: () => void): void => done();
  },
});

const databases = new WeakMap<DataSource, Database>();

/** Whether its database would take a commit now. */
export const canWrite = async (dataSource: DataSource): Promise<boolean> =>
  (await databases.get(dataSource)?.canWrite()) ?? false;

export function openDataSource(database: Database, schema: string, storage: Storage): Promise<DataSource> {
  const dataSource = new DataSource({
    type: 'postgres',
    driver: borrowing(database.pool),
    schema,
    entities: [Snapshot, ParkedEvent, ...storage.entities],
    migrations: [...logMigrations(schema), ...storage.migrations],
    namingStrategy: new SnakeCaseColumns(),
    installExtensions: false,
    invalidWhereValuesBehavior: { null: 'throw', undefined: 'throw' },
  });
  databases.set(dataSource, database);
  return dataSource.initialize();
}
