import type { EntityManager, EntityMetadata, ObjectLiteral } from 'typeorm';
import type { RowChange, Table } from './row-change';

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
  for (const [table, ofTable] of runs) {
    for (const run of ofTable) await applyRun(sql, table, run);
  }
}

const REMOVALS_AT_ONCE = 200;

type Addition = Extract<RowChange, { kind: 'add' }>;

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
  for (const [counters, sums] of summed(additions))
    await upsert(sql, metadata, [...sums.values()], counters.split(','));
  if (rows.length > 0) await upsert(sql, metadata, lastOfEachKey(metadata, rows));
  while (removals.length > 0) await sql.delete(table, removals.splice(0, REMOVALS_AT_ONCE));
}

/**
 * One row for each key, grouped by the counters named. Each update of a row within a transaction makes the
 * next one slower, so adding one by one would make a rebuild's time grow with the square of the log.
 */
function summed(additions: Addition[]): Map<string, Map<string, ObjectLiteral>> {
  const groups = new Map<string, Map<string, ObjectLiteral>>();
  for (const { key, amounts } of additions) {
    const [counters, rowKey] = [Object.keys(amounts), JSON.stringify(Object.entries(key).sort())];
    const sums = groups.get(counters.join()) ?? new Map<string, ObjectLiteral>();
    const sum = sums.get(rowKey) ?? { ...key };
    for (const counter of counters) sum[counter] = (sum[counter] ?? 0) + amounts[counter];
    groups.set(counters.join(), sums.set(rowKey, sum));
  }
  return groups;
}

/** Postgres refuses to touch one row twice in one upsert. */
function lastOfEachKey({ primaryColumns }: EntityMetadata, rows: ObjectLiteral[]): ObjectLiteral[] {
  const keyOf = (row: ObjectLiteral): string =>
    JSON.stringify(primaryColumns.map((key) => row[key.propertyName]));
  return [...new Map(rows.map((row) => [keyOf(row), row])).values()];
}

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
    .map(({ databaseName: name }) => `"${name}" = EXCLUDED."${name}"${counters ? ` + kept."${name}"` : ''}`);
  const records = rows.map((row) =>
    Object.fromEntries(given.map((column) => [column.databaseName, row[column.propertyName]])),
  );
  await sql.query(
    `INSERT INTO ${tablePath} AS kept (${list(given)})
     SELECT ${list(given)} FROM json_populate_recordset(NULL::${tablePath}, $1)
     ON CONFLICT (${list(primaryColumns)}) DO ${updates.length > 0 ? `UPDATE SET ${updates.join()}` : 'NOTHING'}`,
    [JSON.stringify(records)],
  );
}
