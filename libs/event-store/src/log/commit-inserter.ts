import type { EntityManager } from 'typeorm';
import { insertPrepared } from '../database/prepared';
import type { StoredCommit } from './replay';

const UNIQUE_VIOLATION = '23505';
/** Postgres logs each violation as an error, and conflicts come in runs. */
const WARY_MS = 60_000;

interface Append {
  readonly row: StoredCommit;
}

/** A column in each parameter, and the events on a line each, so that Postgres parses their JSON only once. */
const columnsOf = (appends: readonly Append[]): unknown[] => [
  appends.map(({ row }) => row.stream),
  `{${appends.map(({ row }) => row.version).join()}}`,
  appends.map(({ row }) => row.commandId),
  `{${appends.map(({ row }) => row.schemaVersion).join()}}`,
  `{${appends.map(({ row }) => row.at.getTime()).join()}}`,
  appends.map(({ row }) => JSON.stringify(row.events)).join('\n'),
];

/** Adds rows to the log. Both ways return the appends whose version and command id were free. */
export class CommitInserter {
  private readonly plain: string;
  private readonly skippingConflicts: string;
  private waryUntil = 0;

  constructor(schema: string) {
    // Sorted, so that two replicas inserting the same streams cannot deadlock.
    this.plain = `
      INSERT INTO ${schema}.events (stream, version, command_id, schema_version, at, events)
      SELECT stream, version, command_id, schema_version, timestamptz 'epoch' + ms * interval '1 ms', events::json
      FROM unnest(
        $1::text[], $2::int[], $3::text[], $4::smallint[], $5::bigint[], string_to_array($6 COLLATE "C", E'\\n')
      ) AS row(stream, version, command_id, schema_version, ms, events)
      ORDER BY stream COLLATE "C"`;
    this.skippingConflicts = `${this.plain} ON CONFLICT DO NOTHING RETURNING stream`;
  }

  async insert<One extends Append>(sql: EntityManager, appends: One[]): Promise<One[]> {
    const rows = await insertPrepared<{ stream: string }>(sql, this.skippingConflicts, columnsOf(appends));
    if (rows.length === appends.length) return appends;
    const inserted = new Set(rows.map(({ stream }) => stream));
    return appends.filter(({ row }) => inserted.has(row.stream));
  }

  /** Tries without `ON CONFLICT` first, which searches each index twice. Not for use in a transaction. */
  async insertAlone<One extends Append>(sql: EntityManager, appends: One[]): Promise<One[]> {
    if (performance.now() >= this.waryUntil) {
      try {
        await insertPrepared(sql, this.plain, columnsOf(appends));
        return appends;
      } catch (error) {
        if ((error as { code?: string }).code !== UNIQUE_VIOLATION) throw error;
      }
    }
    const inserted = await this.insert(sql, appends);
    if (inserted.length < appends.length) this.waryUntil = performance.now() + WARY_MS;
    return inserted;
  }
}
