import type { EntityManager, EntityMetadata, ObjectLiteral } from 'typeorm';
import { insertPrepared } from '../database/prepared';
import { awaitPipelined } from '../database/await-pipelined';
import type { RowChange, Table } from './row-change';
import { type Addition, sumAdditions } from './sum-additions';

/** Applies changes in order within each table. Neighbouring puts, additions or removals share statements. */
export async function applyRowChanges(sql: EntityManager, changes: readonly RowChange[]): Promise<void> {
  const runs = new Map<Table, RowChange[][]>();
  for (const change of changes) {
    const ofTable = runs.get(change.table) ?? [];
    const run = ofTable.at(-1);
    if (run?.[0]?.kind === change.kind) run.push(change);
    else ofTable.push([change]);
    runs.set(change.table, ofTable);
  }
  await awaitPipelined(
    [...runs].map(async ([table, ofTable]) => {
      for (const run of ofTable) await applyRun(sql, table, run);
    }),
  );
}

const REMOVALS_AT_ONCE = 200;

async function applyRun(sql: EntityManager, table: Table, run: RowChange[]): Promise<void> {
  const metadata = sql.dataSource.getMetadata(table);
  const rows: ObjectLiteral[] = [];
  const removals: ObjectLiteral[] = [];
  const additions: Addition[] = [];
  for (const change of run) {
    if (change.kind === 'put') rows.push(change.row);
    else if (change.kind === 'remove') removals.push(change.where);
    else if (change.kind === 'patch') await sql.update(table, change.where, change.values);
    else additions.push(change);
  }
  const { sums, counters } = sumAdditions(additions);
  if (sums.length > 0) await upsert(sql, metadata, sums, counters);
  if (rows.length > 0) await upsert(sql, metadata, lastOfEachKey(metadata, rows));
  if (removals.length > 0) await removeAll(sql, metadata, removals);
}

/** Most name their rows by one id, and that needs no query builder. */
async function removeAll(
  sql: EntityManager,
  metadata: EntityMetadata,
  removals: ObjectLiteral[],
): Promise<void> {
  const [property = ''] = Object.keys(removals[0] ?? {});
  const column = metadata.findColumnWithPropertyName(property);
  if (
    column &&
    removals.every((where) => Object.keys(where).length === 1 && typeof where[property] === 'string')
  ) {
    const ids = removals.map((where): unknown => where[property]);
    return sql.query(`DELETE FROM ${metadata.tablePath} WHERE "${column.databaseName}" = ANY($1)`, [ids]);
  }
  while (removals.length > 0) await sql.delete(metadata.target, removals.splice(0, REMOVALS_AT_ONCE));
}

/** Postgres refuses to touch one row twice in one upsert. */
function lastOfEachKey({ primaryColumns }: EntityMetadata, rows: ObjectLiteral[]): ObjectLiteral[] {
  const keyOf = (row: ObjectLiteral): string =>
    JSON.stringify(primaryColumns.map((key) => row[key.propertyName]));
  return [...new Map(rows.map((row) => [keyOf(row), row])).values()];
}

const sumOf = (column: string, isArray: boolean): string =>
  isArray
    ? `ARRAY(SELECT coalesce(was, 0) + coalesce(more, 0)
         FROM unnest(kept."${column}", EXCLUDED."${column}") WITH ORDINALITY AS pair(was, more, place) ORDER BY place)`
    : `kept."${column}" + EXCLUDED."${column}"`;

/** The rows travel as one JSON value, so there is no limit on their number and no query to build. */
async function upsert(
  sql: EntityManager,
  { tablePath, columns, primaryColumns }: EntityMetadata,
  rows: ObjectLiteral[],
  counters?: string[],
): Promise<void> {
  const given = columns.filter(({ propertyName }) => rows.some((row) => propertyName in row));
  const list = (of: typeof columns): string => of.map(({ databaseName }) => `"${databaseName}"`).join();
  const updates = given
    .filter(({ isPrimary, propertyName }) => !isPrimary && (counters?.includes(propertyName) ?? true))
    .map(
      ({ databaseName: name, isArray }) =>
        `"${name}" = ${counters ? sumOf(name, isArray) : `EXCLUDED."${name}"`}`,
    );
  const records = rows.map((row) =>
    Object.fromEntries(given.map((column) => [column.databaseName, row[column.propertyName]])),
  );
  await insertPrepared(
    sql,
    `INSERT INTO ${tablePath} AS kept (${list(given)})
     SELECT ${list(given)} FROM json_populate_recordset(NULL::${tablePath}, $1)
     ON CONFLICT (${list(primaryColumns)}) DO ${updates.length > 0 ? `UPDATE SET ${updates.join()}` : 'NOTHING'}`,
    [JSON.stringify(records)],
  );
}
