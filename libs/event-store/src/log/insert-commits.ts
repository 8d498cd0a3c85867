import type { EntityManager } from 'typeorm';
import { insertPrepared } from '../database/prepared';
import type { StoredCommit } from './replay';

/**
 * A column in each parameter, and the events on a line each, so that Postgres parses their JSON only once.
 * Sorted, so that two replicas inserting the same streams cannot deadlock.
 */
export const insertStatement = (schema: string): string => `
  INSERT INTO ${schema}.events (stream, version, command_id, schema_version, at, events)
  SELECT stream, version, command_id, schema_version, timestamptz 'epoch' + ms * interval '1 ms', events::json
  FROM unnest($1::text[], $2::int[], $3::text[], $4::smallint[], $5::bigint[], string_to_array($6 COLLATE "C", E'\\n'))
    AS row(stream, version, command_id, schema_version, ms, events)
  ORDER BY stream COLLATE "C" ON CONFLICT DO NOTHING RETURNING stream`;

/** Returns the streams whose version and command id were both free. */
export const insertCommits = (
  sql: EntityManager,
  statement: string,
  rows: readonly StoredCommit[],
): Promise<{ stream: string }[]> =>
  insertPrepared(sql, statement, [
    rows.map(({ stream }) => stream),
    `{${rows.map(({ version }) => version).join()}}`,
    rows.map(({ commandId }) => commandId),
    `{${rows.map(({ schemaVersion }) => schemaVersion).join()}}`,
    `{${rows.map(({ at }) => at.getTime()).join()}}`,
    rows.map(({ events }) => JSON.stringify(events)).join('\n'),
  ]);
