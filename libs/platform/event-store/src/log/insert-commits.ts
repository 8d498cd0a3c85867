import type { EntityManager } from 'typeorm';
import { insertPrepared } from '../database/prepared';
import { TAG } from './commit-tag';
import type { StoredCommit } from './replay';

interface Append {
  readonly row: StoredCommit;
  readonly parentTag: number;
}

/** A column in each parameter, and the events on a line each, so that Postgres parses their JSON only once. */
const columnsOf = (appends: readonly Append[]): unknown[] => [
  appends.map(({ row }) => row.stream),
  `{${appends.map(({ row }) => row.version).join()}}`,
  `{${appends.map(({ row }) => row.tag).join()}}`,
  `{${appends.map(({ parentTag }) => parentTag).join()}}`,
  appends.map(({ row }) => row.commandId),
  `{${appends.map(({ row }) => row.schemaVersion).join()}}`,
  `{${appends.map(({ row }) => row.at.getTime()).join()}}`,
  appends.map(({ row }) => JSON.stringify(row.events)).join('\n'),
];

/** Returns the appends that it stored: their parent was in the log, and their version and command id free. */
export async function insertCommits<One extends Append>(
  sql: EntityManager,
  schema: string,
  appends: One[],
): Promise<One[]> {
  // Sorted, so that two replicas inserting the same streams cannot deadlock.
  const rows = await insertPrepared<{ stream: string }>(
    sql,
    `INSERT INTO ${schema}.events (stream, version, tag, command_id, schema_version, at, events)
     SELECT stream, version, tag, command_id, schema_version, timestamptz 'epoch' + ms * interval '1 ms', events::json
     FROM unnest(
       $1::text[], $2::int[], $3::int[], $4::int[], $5::text[], $6::smallint[], $7::bigint[],
       string_to_array($8 COLLATE "C", E'\\n')
     ) AS next(stream, version, tag, parent_tag, command_id, schema_version, ms, events)
     WHERE version = 1 OR parent_tag =
       (SELECT ${TAG} FROM ${schema}.events WHERE stream = next.stream AND version = next.version - 1)
     ORDER BY stream COLLATE "C" ON CONFLICT DO NOTHING RETURNING stream`,
    columnsOf(appends),
  );
  if (rows.length === appends.length) return appends;
  const inserted = new Set(rows.map(({ stream }) => stream));
  return appends.filter(({ row }) => inserted.has(row.stream));
}
