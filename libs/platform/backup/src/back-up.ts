import type { Writable } from 'node:stream';
import { appliedMigrations } from '@parlor/event-store';
import { StartupError } from '@parlor/service-kit';
import type { DataSource, EntityManager } from 'typeorm';
import { PORTABLE_SESSION, quoted, sequencesOf, type Table, tablesOf } from './catalogue';
import { FORMAT, FORMAT_VERSION, type Header } from './format';
import { inEveryDatabase, type Installation, type Place, placesOf } from './installation';
import { writeBackup } from './write';

const ROWS_A_PAGE = 500;

type Found = Place & { readonly migrations: string[]; readonly tables: Table[] };

/**
 * Fixes what each transaction sees. The further databases' logs stand still for that moment, or a battle
 * could be in the backup while its players are not.
 */
async function takeSnapshots(sqls: EntityManager[], migrated: Place[]): Promise<void> {
  const further = migrated.filter(({ database }) => database > 0);
  for (const sql of sqls)
    await sql.query(`SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY; ${PORTABLE_SESSION}`);
  // A table that a rebuild swapped in after the snapshot would look empty. Each swap needs this one.
  for (const { sql, service } of migrated) await sql.query(`LOCK ${service}.snapshots IN ACCESS SHARE MODE`);
  for (const { sql, service } of further)
    await sql.query(`SAVEPOINT still; SET LOCAL lock_timeout = '2s'; LOCK ${service}.events IN SHARE MODE`);
  for (const sql of sqls) await sql.query('SELECT 1');
  for (const { sql } of further) await sql.query('ROLLBACK TO still');
}

async function survey(places: Place[]): Promise<Found[]> {
  const found: Found[] = [];
  for (const place of places) {
    const { sql, service } = place;
    const migrations = (await appliedMigrations(sql, service)).map(({ name }) => name);
    if (migrations.length === 0) continue;
    const tables = await tablesOf(sql, service);
    // Holds back only a migration, which could otherwise drop or rewrite a table before its turn.
    await sql.query(`LOCK ${tables.map(({ path }) => path).join()} IN ACCESS SHARE MODE`);
    found.push({ ...place, migrations, tables });
  }
  return found;
}

async function* rowsOf(sql: EntityManager, { path, types }: Table): AsyncGenerator<string[]> {
  const texts = Object.keys(types).map((column) => `${quoted(column)}::text`);
  await sql.query(
    `DECLARE copy NO SCROLL CURSOR FOR SELECT to_json(ARRAY[${texts.join()}])::text AS line FROM ONLY ${path}`,
  );
  for (;;) {
    const rows = await sql.query<{ line: string }[]>(`FETCH ${ROWS_A_PAGE} FROM copy`);
    if (rows.length === 0) break;
    yield rows.map(({ line }) => line);
  }
  await sql.query('CLOSE copy');
}

/** Writes every table as it was at one moment, while the services go on. It changes nothing, not even a schema. */
export async function backUp(
  installation: Installation,
  about: Pick<Header, 'parlor' | 'authSecret' | 'revocationFile'>,
  output: Writable,
  signal?: AbortSignal,
): Promise<{ header: Header; rows: number }> {
  const migrated = new Set<DataSource>();
  for (const { service, dataSources } of installation) {
    for (const one of dataSources) if ((await appliedMigrations(one.manager, service))[0]) migrated.add(one);
  }
  return inEveryDatabase(installation, async (sqls) => {
    const places = placesOf(installation, sqls);
    await takeSnapshots(
      sqls,
      places.filter(({ dataSource }) => migrated.has(dataSource)),
    );
    const found = await survey(places);
    if (found.length === 0) throw new StartupError('The database holds nothing of Parlor to back up.');
    const header: Header = {
      format: FORMAT,
      version: FORMAT_VERSION,
      createdAt: new Date().toISOString(),
      ...about,
      schemas: found.map(({ service, database, migrations }) => ({ service, database, migrations })),
    };
    let rows = 0;
    async function* pages(): AsyncGenerator<string[]> {
      yield [JSON.stringify(header)];
      for (const [schema, { sql, service, tables }] of found.entries()) {
        for (const table of tables) {
          yield [JSON.stringify({ schema, table: table.name, columns: Object.keys(table.types) })];
          for await (const page of rowsOf(sql, table)) {
            rows += page.length;
            yield page;
          }
        }
        for (const one of await sequencesOf(sql, service)) yield [JSON.stringify({ schema, ...one })];
      }
    }
    await writeBackup(pages(), output, signal);
    return { header, rows };
  });
}
